import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as kit from '../../dist/web/clients/kit.js';
import { packageFile } from '../../server/package-files.ts';

test('the built kit loads in Node, and its page of the manual has every export', () => {
  const names = ['badge', 'lookOf', 'mountCanvas', 'mountDeadline', 'mountPad', 'nameTag', 'onSwipe', 'playSound'];
  expect(Object.keys(kit).sort()).toEqual(names);
  const manual = readFileSync(packageFile('docs', 'kit.md'), 'utf8');
  expect(names.filter((name) => !manual.includes(`\`${name}(`))).toEqual([]);
});

test('the theme has every variable that the manual promises', () => {
  const theme = readFileSync(packageFile('web-client', 'kit', 'theme.css'), 'utf8');
  const promised = readFileSync(packageFile('docs', 'kit.md'), 'utf8').match(/(?<=`)--[a-z]+(?=`)/g);
  expect(promised.filter((name) => !theme.includes(`${name}:`))).toEqual([]);
});

test.each([undefined, -1, 0.5, { look: 1 }])('%j is no look', (look) => {
  expect(() => kit.lookOf(look)).toThrow(/Expected an occupant's look/);
});

test('a sound goes to the page, unless it is of a replay or malformed', () => {
  const dispatchEvent = vi.fn();
  vi.stubGlobal('window', { dispatchEvent });
  onTestFinished(() => vi.unstubAllGlobals());
  const cue = { notes: [0], ms: 50 };
  kit.playSound({ replay: {} }, cue);
  kit.playSound({}, cue);
  expect(() => kit.playSound(cue)).toThrow(/takes the table and a cue/);
  expect(dispatchEvent.mock.calls.map(([{ type, detail }]) => [type, detail])).toEqual([['lantern:sound', cue]]);
});
