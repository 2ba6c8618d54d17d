import { expect, test } from 'vitest';
import { parsePlan } from '../../../server/lab/plan-file.ts';
import { estimate } from '../../../server/lab/results/standings.ts';

const CLEAN =
  'entrants:\n  - name: 007\n    command: ./bot\n    persistent: true\nmazes: [classic, garden]\nseeds: [4, 5]\nmax-turns: 50\n';

test('a plan has its defaults, and names stay text', () => {
  expect(parsePlan(CLEAN)).toEqual({
    entrants: [{ name: '007', plays: 'pacman', command: './bot', letters: 'LRUDN', persistent: true }],
    mazes: ['classic', 'garden'],
    seeds: [4, 5],
    maxturns: 50,
    buildtimeout: 120,
  });
});

test.each([
  ['from Windows', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['with CR alone', CLEAN.replaceAll('\n', '\r')],
  ['with a comment and blank lines', `# Class 2B\n\n${CLEAN.replaceAll('\n', '  \n\n')}`],
  ['in other cases', CLEAN.replace('entrants', 'Entrants').replace('max-turns', 'maxTurns').replace('true', 'Yes')],
  ['from a web page', CLEAN.replaceAll(' ', '\u00a0')],
  ['with no brackets', CLEAN.replace(/[[\]]/g, '')],
])('a plan %s is the same plan', (_shape, text) => {
  expect(parsePlan(text)).toEqual(parsePlan(CLEAN));
});

test.each([
  ['', /must have "entrants:"/],
  [`Class 2B\n${CLEAN}`, /^Line 1.*a title needs a #/],
  [CLEAN.replace('    command', '\tcommand'), /^Line 3/],
  [CLEAN.replace('command', 'comand'), /^Line 3.*comand/],
  [CLEAN.replace('    command: ./bot\n', ''), /^Line 2.*either a command or a bot/],
  [CLEAN.replace('50', 'many'), /^Line 7, column 12: maxturns: give a whole number/],
  [CLEAN.replace('[4, 5]', '99999'), /^Line 6.*a count up to 10000/],
  [CLEAN.replace('persistent: true', 'letters: LRUD'), /^Line 4.*five different letters/],
  ['entrants:\n  - folders: *\n    command: x', /needs quotes/],
  ['entrants:\n  - folders: */bot\n    command: x', /needs quotes/],
])('bad plan %# says where and why', (text, message) => {
  expect(parsePlan(text).message).toMatch(message);
});

test.each([
  [[], null, null],
  [[40], 40, null],
  [[10, 20, 30], 20, 24.84],
  [[...Array(15).fill(0), ...Array(15).fill(100)], 50, 18.99],
])('the scores %j have the mean %s, within %s', (scores, mean, margin) => {
  expect(estimate(scores)).toEqual({ mean, margin: margin && expect.closeTo(margin, 1) });
});
