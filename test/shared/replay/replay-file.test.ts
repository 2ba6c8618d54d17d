import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../shared/limits.ts';
import { diff } from '../../../shared/patch/diff.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { replayText } from '../../../shared/replay/replay.ts';
import { parseReplay } from '../../../shared/replay/replay-file.ts';
import { momentsOf } from '../../support/replays.ts';

const ANN = { seat: 'player1', name: 'Ann "}', bot: null, look: 0 };
const standings = [{ ...ANN, rank: 1, score: 3 }];
const SUMMARY = { game: 'hangman', gameFormat: 1, endedAt: 1e12, length: 900, standings, cut: false };
const opening = (view) => JSON.stringify([0, [{ view, open: null, cast: [{ ...ANN, away: false }] }]]);
const withChanges = (...changes) => replayText(SUMMARY, [opening({ word: 'c_t', tried: ['c'] }), ...changes]);
const GOOD = withChanges('[500,{"view":{"word":[1,1,"a"],"tried":{"1":"a"}}}]');
const edited = (fields) => JSON.stringify({ ...JSON.parse(GOOD), ...fields });

test.each([
  ['as it was saved', GOOD],
  ['with a byte order mark and CRLF', `\uFEFF${GOOD.replaceAll('\n', '\r\n')}`],
  ['indented', JSON.stringify(JSON.parse(GOOD), null, '\t')],
])('a replay reads the same %s', (_, text) => {
  const replay = parseReplay(text);
  expect(replay).toMatchObject(SUMMARY);
  expect(momentsOf(replay).at(-1).view).toEqual({ word: 'cat', tried: ['c', 'a'] });
});

test.each([
  ['replay-empty', {}, ' \r\n'],
  ['replay-not-json', {}, '#####\n#P.G#'],
  ['replay-not-json', {}, `${GOOD}${GOOD}`],
  ['not-a-replay', {}, '{"name":"lantern"}'],
  ['not-a-replay', {}, 'null'],
  ['replay-newer', { format: 2 }, '{"lantern":"replay","format":2}'],
  ['replay-bad-field', { field: 'changes' }, edited({ changes: [] })],
  ['replay-bad-field', { field: 'endedAt' }, edited({ endedAt: 1e300 })],
  ['replay-bad-field', { field: 'standings' }, edited({ standings: [null] })],
  ['replay-bad-change', { change: 1 }, edited({ changes: [[0, { view: 1 }]] })],
  ['replay-bad-time', { change: 3 }, withChanges('[5,{}]', '[4,{}]')],
])('a bad file is refused as %s %j', (code, details, text) => {
  expect(parseReplay(text)).toMatchObject({ code, details });
});

test('a file that is cut anywhere is said to be cut short', () => {
  for (let end = 1; end < GOOD.trim().length; end++)
    expect(parseReplay(GOOD.slice(0, end)).code).toBe('replay-cut-short');
});

test('the limit of size counts bytes', () => {
  const text = 'é'.repeat(LIMITS.replayFileBytes / 2 + 1);
  expect(parseReplay(text)).toMatchObject({ code: 'replay-too-large', details: { limit: 32 } });
});

test.each([
  ['a huge length', '{"view":{"tried":{"length":4000000000}}}'],
  ['a hole', '{"view":{"tried":{"2":"x"}}}'],
  ['a name in an array', '{"view":{"tried":{"map":1}}}'],
  ['a prototype', '{"view":{"__proto__":[{"bad":1}]}}'],
  ['an inherited member', '{"view":{"constructor":{"bad":1}}}'],
  ['a splice of no text', '{"view":{"tried":[0,0,"x"]}}'],
  ['a splice past the end', '{"view":{"word":[2,2,"x"]}}'],
  ['deep nesting', `{"view":${'['.repeat(100_000)}${']'.repeat(100_000)}}`],
  ['a cast of nobody known', '{"cast":{"0":{"name":7}}}'],
  ['no moment', '7'],
])('a change with %s is refused by its number', (_, patch) => {
  expect(parseReplay(withChanges(`[1,${patch}]`))).toMatchObject({ code: 'replay-bad-change', details: { change: 2 } });
});

test('many small patches to one huge array are refused', () => {
  const changes = [opening(Array(10_000).fill(0)), ...Array(100_000).fill('[1,{"view":{"0":1}}]')];
  expect(parseReplay(replayText(SUMMARY, changes)).code).toBe('replay-too-heavy');
});

const json = fc.json({ maxDepth: 3 }).map((text) => JSON.parse(text));

test('whatever the server records is accepted', () => {
  const property = fc.property(json, json, (before, after) => {
    const patch = diff({ view: before }, { view: after }) ?? {};
    const replay = parseReplay(replayText(SUMMARY, [opening(before), JSON.stringify([1, patch])]));
    expect(momentsOf(replay).at(-1).view).toEqual(after);
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test('any patch is refused, or applies and leaves plain JSON', () => {
  const key = fc.constantFrom('word', 'tried', 'length', '0', '1', '2', '__proto__');
  const { patch } = fc.letrec((tie) => ({
    patch: fc.oneof(json, fc.nat(3), fc.tuple(json), fc.dictionary(key, tie('patch'), { maxKeys: 2 })),
  }));
  const property = fc.property(patch, (view) => {
    const replay = parseReplay(withChanges(JSON.stringify([1, { view }])));
    if (replay instanceof Refusal) return void expect(replay.code).toBe('replay-bad-change');
    const last = momentsOf(replay).at(-1).view;
    expect(JSON.parse(JSON.stringify(last))).toEqual(last);
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});
