import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Feed } from '../../server/sync/feed.ts';
import { CachedView } from '../../server/sync/view-cache.ts';
import { diff } from '../../shared/patch/diff.ts';
import { applyPatch } from '../../shared/patch/patch.ts';
import { Random } from '../../shared/random.ts';
import { Receiver } from '../../shared/receiver.ts';

test.each([
  ['nothing', { rows: [1, { at: 2 }] }, { rows: [1, { at: 2 }] }, undefined],
  ['a member', { score: 1, lives: 3 }, { score: 2, lives: 3 }, { score: 2 }],
  ['an item', [{ col: 1 }, { col: 2 }], [{ col: 1 }, { col: 3 }], { 1: { col: 3 } }],
  ['a longer list', ['a'], ['a', 'b', ['c']], { 1: 'b', 2: [['c']] }],
  ['a shorter list', [1, 2, 3], [9, 2], { 0: 9, length: 2 }],
  ['other keys', { one: 1 }, { two: 2 }, [{ two: 2 }]],
  ['a cell of a row', '#oooooooooooo#', '#ooooo.oooooo#', [6, 1, '.']],
  ['a short string', 'left', 'lift', 'lift'],
  ['a row with an emoji', '#ooooooooooo😀', '#ooooooooooo😁', '#ooooooooooo😁'],
  ['to null', { result: [1] }, { result: null }, { result: null }],
])('the patch for %s', (_name, before, after, patch) => {
  expect(diff(before, after)).toEqual(patch);
});

test('applying a patch shares what did not change, and leaves the old view alone', () => {
  const before = { maze: ['##'], actors: [{ col: 1 }] };
  const after = applyPatch(before, { actors: { 0: { col: 2 } } });
  expect(after).toEqual({ maze: ['##'], actors: [{ col: 2 }] });
  expect(after.maze).toBe(before.maze);
  expect(before.actors).toEqual([{ col: 1 }]);
});

/** Small edits of every kind, since two unrelated values would only ever be replaced whole. */
function edited(value, random: Random, spare) {
  if (random.below(12) === 0) return random.pick(spare);
  if (typeof value === 'number') return value + random.below(5) - 2;
  if (typeof value === 'string') {
    const letters = [...value];
    letters.splice(
      random.below(letters.length + 1),
      random.below(3),
      ...random.pick(['', '.', 'é', '😀', '############']),
    );
    return letters.join('');
  }
  if (typeof value !== 'object' || value === null) return value;
  const maybe = (inner) => (random.below(2) ? inner : edited(inner, random, spare));
  if (Array.isArray(value)) {
    return value
      .map(maybe)
      .toSpliced(random.below(value.length + 1), random.below(2), ...spare.slice(0, random.below(3)));
  }
  const entries = Object.entries(value).map(([key, inner]) => [key, maybe(inner)]);
  return Object.fromEntries(random.below(8) ? entries : random.shuffled(entries).slice(random.below(2)));
}

const json = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(
      fc.integer(),
      fc.boolean(),
      fc.constantFrom(null, 0.5, 2 ** 40, 'left', 'up'),
      fc.string({ unit: 'grapheme' }),
    ),
    fc.array(tie('value'), { maxLength: 18 }),
    fc.dictionary(fc.constantFrom('row', 'col', '7', '0', 'length', 'words', 'constructor'), tie('value'), {
      noNullPrototype: true,
    }),
  ),
})).value;

test('patches rebuild every view, in both encodings, for clients that join at any point', () => {
  let patches = 0;
  const property = fc.property(fc.array(json, { minLength: 3, maxLength: 6 }), fc.nat(), (spare, seed) => {
    const random = Random.fromSeed(seed);
    let view = { board: spare[0], rest: spare.slice(1) };
    let tick = 0;
    const feed = new Feed(new CachedView('', view), tick);
    const clients = [];
    const deliver = ({ receiver, binary }, frame) => receiver.read(binary ? frame.binary : frame.json.toString());
    for (let step = 0; step < 20; step++) {
      if (step === 0 || random.below(4) === 0) {
        clients.push({ receiver: new Receiver(), binary: random.below(3) > 0 });
        deliver(clients.at(-1), feed.whole());
      }
      view = { board: edited(view.board, random, spare), rest: edited(view.rest, random, spare) };
      tick += random.below(3);
      const frame = feed.advance(new CachedView('', view), tick);
      if (frame) patches++;
      for (const client of clients) {
        if (frame) deliver(client, frame);
        expect(JSON.stringify([client.receiver.tick, client.receiver.view])).toBe(JSON.stringify([tick, view]));
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(patches).toBeGreaterThan(2500);
});

test('a step of each of five actors takes two bytes an actor', () => {
  const at = (col) => ({ turn: col, actors: [1, 2, 3, 4, 5].map((row) => ({ row, col })) });
  // The view, its turn and its actors take one each.
  expect(new Feed(new CachedView('', at(300)), 299).advance(new CachedView('', at(301)), 300).binary).toHaveLength(
    3 + 5 * 2,
  );
});
