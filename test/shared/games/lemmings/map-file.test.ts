import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lemmings } from '../../../../shared/games/lemmings/game.ts';
import { LEVELS } from '../../../../shared/games/lemmings/levels/built-in.ts';
import { parseDraft, parseMap, readMap } from '../../../../shared/games/lemmings/map-file.ts';
import { formatMap } from '../../../../shared/games/lemmings/write-file.ts';
import { Refusal } from '../../../../shared/refusal.ts';

const sample = (name) => readFileSync(new URL(`../../../samples/${name}`, import.meta.url), 'utf8');

const ROWS = ['## ##', '#   #', '#   O', '#####'];
const CLEAN = `${ROWS.join('\n')}\n`;

test.each([
  ['as it is', CLEAN],
  ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['with CR', CLEAN.replaceAll('\n', '\r')],
  ['double-spaced', CLEAN.replaceAll('\n', '\r\r\n')],
  ['with a byte-order mark', `\ufeff${CLEAN}`],
  ['with trailing spaces and tabs', CLEAN.replaceAll('\n', '  \t\n')],
  ['between blank lines', `\n  \n${CLEAN}\n \n`],
  ['with no final newline', CLEAN.trimEnd()],
  ['with dots', CLEAN.replaceAll(' ', '.')],
  ['with no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
  ['with o for the exit', CLEAN.replace('O', 'o')],
  ['with 0 for the exit', CLEAN.replace('O', '0')],
  ...[...'IEie'].map((letter) => [`with ${letter} for the entrance`, CLEAN.replace(' ', letter)]),
  ...['Level #1', 'ZOO', 'Niveau 2 : la grotte', '# My cave', '      Le zoo\n-----', 'Author: Zoé\n\nexo 10'].map(
    (title) => [`under ${JSON.stringify(title)}`, `${title}\n${CLEAN}`],
  ),
])('a map %s is the same map', (_shape, text) => {
  expect(parseMap(text)).toMatchObject({ rows: ROWS, entrance: { row: 0, col: 2 } });
});

test.each([
  [
    'short rows are padded, so the entrance can be past the top row’s end',
    '##\n#  O\n###',
    ['##  ', '#  O', '### '],
    [0, 2],
  ],
  ['a blank line inside is an empty row', 'I\n\n#O', ['  ', '  ', '#O'], [0, 0]],
  ['a marked entrance wins over a gap', '# #\n#.E\n#O#', ['# #', '#  ', '#O#'], [1, 2]],
  ['steel, water and traps are kept', 'i..O\nxX~^', ['   O', 'XX~^'], [0, 0]],
])('%s', (_name, text, rows, [row, col]) => {
  expect(parseMap(text)).toMatchObject({ rows, entrance: { row, col } });
});

test.each([
  ['Level #1', { name: 'Level #1', lemmings: 20, goal: 10, time: 300 }],
  ['A title\nName:  The \u202ePit ', { name: 'The Pit' }],
  ['Number of Lemmings : 9', { lemmings: 9, goal: 5 }],
  ['GOAL = 50', { lemmings: 50, goal: 50 }],
  ['time: 2:05', { time: 125 }],
  ['time: 90 s', { time: 90 }],
  ['Time: 3 min', { time: 180 }],
  ['skills: digger 2, Builder=10', { skills: { digger: 2, builder: 10, miner: 0 } }],
  ['skills: 2 diggers; 1 miner and bomber x3', { skills: { digger: 2, miner: 1, bomber: 3 } }],
  ['skills: none', { skills: { digger: 0 } }],
])('%j above a map sets its terms', (head, terms) => {
  expect(parseMap(`${head}\n${CLEAN}`).terms).toMatchObject(terms);
});

test.each([
  [sample('unknown-character.txt'), /^Line 2, column 7: "K" .* Use #/],
  ['Title\r\n\r\n# #\r\n#\t#\r\n#O#', /^Line 4, column 2: a tab .* spaces/],
  ['# #\n#\u001b#\n#O#', /^Line 2, column 2: U\+001B/],
  ['# #\n#😀#\n#O#', /^Line 2, column 2: "😀"/],
  ['Title\n# #\n#  #\n####', /^Line 3, column 3: .*no exit\. Put an O/],
  ['\n###\n#.O', /^Line 2, column 1: .*no entrance\. Leave a gap/],
  ['#I#\n#.E\n#O#', /^Line 2, column 3: .*second entrance.*line 1/],
  [`I${'.'.repeat(255)}O`, /^Line 1, column 257: .*256 columns/],
  [`I${'\nO'.repeat(128)}`, /^Line 129, column 1: .*128 rows/],
  [`lemmings: many\n${CLEAN}`, /^Line 1, column 11: lemmings .* 1 to 200/],
  [`lemmings: 5\ngoal: 6\n${CLEAN}`, /^Line 2, column 7: .*more than the 5/],
  [`time: 2.30\n${CLEAN}`, /^Line 1, column 7: .*2:30/],
  [`skills: digger, flyer 2\n${CLEAN}`, /^Line 1, column 9: .*climber, floater/],
  [sample('map-note-on-row.txt'), /^Line 1, column 10: "entrance here" is not part of a map\. Move it/],
  ['# ###\n#   O the way out\n#####', /^Line 2, column 7: "the way out"/],
  ['Title\n== ==\n#   O\n#####', /^Line 2, column 1: "="/],
  ['##K ###\n#     O\n#######', /^Line 1, column 3: "K"/],
  ['  # #\n  #K#\n  #O#', /^Line 2, column 4: "K"/],
  ['', /no map here/],
  ['Just a title\n', /no map here/],
])('bad map %# says where and what would mend it', (text, message) => {
  expect(parseMap(text).message).toMatch(message);
});

test.each([
  ['map-indented.txt', '', 4, 8],
  ['map-framed-title.txt', 'CAVE', 3, 10],
])('%s', (file, name, height, width) => {
  const { terms, rows, entrance } = parseMap(sample(file));
  expect([terms.name, rows.length, rows[0].length, entrance]).toEqual([name, height, width, { row: 0, col: 1 }]);
});

test('spaces beside a ledge are empty cells, and a doubtful indentation gets a notice', () => {
  expect(parseMap('   I\n  ##O').rows).toEqual(['     ', '  ##O']);
  expect(readMap('  ###\n   I\n  ##O')).toMatchObject({
    result: { rows: ['###', '   ', '##O'] },
    notices: [{ code: 'indented' }],
  });
});

test('every line above the map is a setting, or gets a notice', () => {
  const said = (head) => readMap(`${head}\n${CLEAN}`).notices.map(({ code, details }) => `${code} ${details.line}`);
  expect(said('name: Pit\ngoal: 3\n')).toEqual([]);
  expect(said('Pit\n---\nlemings: 5')).toEqual(['title 1', 'skipped 2', 'skipped 3']);
  expect(said('Pit\nname: Cave\ngoal: 3\ngoal: 4')).toEqual(['skipped 1', 'skipped 3']);
});

test('unknown characters are listed together, and a legend resolves them', () => {
  const text = 'My cave\n██S██\n█   █\n█   🚪\n█████';
  expect(readMap(text).unknown.map(({ character }) => character)).toEqual(['█', 'S', '🚪']);
  expect(readMap(text, { '█': '#', S: 'I', '🚪': 'O' }).result).toMatchObject({
    rows: ROWS,
    entrance: { row: 0, col: 2 },
  });
});

test('a stored room whose top row was taken for a title still plays', () => {
  const options = lemmings.options.parse({ map: sample('map-note-on-row.txt') });
  const state = lemmings.setup(options, [{ seat: 'player1', kind: 'person', away: false }], 1);
  expect(lemmings.view(state, []).rows).toHaveLength(3);
});

test('the largest map loads', () => {
  expect(parseMap(`I${'.'.repeat(255)}${'\nO'.repeat(127)}`).rows).toHaveLength(128);
});

test('any text gives a refusal, or a level that is the same once saved and opened', () => {
  let read = 0;
  const piece = fc.constantFrom(
    ...'####    ..OoXx~^\n\n\n',
    'I',
    'K',
    '\r\n',
    '\t',
    'goal: 3\n',
    'name: #O#\n',
    'skills: miner 1\n',
  );
  const property = fc.property(
    fc.oneof(fc.string({ unit: piece, maxLength: 40, size: 'max' }), fc.string({ unit: 'binary' })),
    (text) => {
      const level = parseDraft(text);
      if (level instanceof Refusal) return;
      read++;
      expect(parseDraft(formatMap(level))).toEqual(level);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 4000, examples: LEVELS.map(({ text }) => [text]) });
  expect(read).toBeGreaterThan(200);
});
