import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Feed } from '../../../../server/sync/feed.ts';
import { CachedView } from '../../../../server/sync/view-cache.ts';
import { lemmings } from '../../../../shared/games/lemmings/game.ts';
import { MAX_SNAPSHOTS } from '../../../../shared/games/lemmings/rescue/rewind.ts';
import { isGone, SKILLS } from '../../../../shared/games/lemmings/view.ts';
import { Refusal } from '../../../../shared/refusal.ts';

const ROSTER = [{ seat: 'player1', kind: 'person', away: false }];
const start = (map) => lemmings.setup(lemmings.options.parse({ rules: 'rescue', map }), ROSTER, 1);
const view = (state) => lemmings.view(state, []);

function act(state, input) {
  const next = lemmings.act(state, 'player1', input, 0);
  return next instanceof Refusal ? state : next;
}

const tile = fc.constantFrom(...'..............########XX~^O');
const maps = fc
  .array(fc.string({ unit: tile, minLength: 24, maxLength: 24 }), { minLength: 10, maxLength: 10 })
  .map(
    (rows) =>
      `lemmings: 40\ngoal: 20\ninterval: 3\n\n${'.'.repeat(24)}\n...I\n${'#'.repeat(5)}\n${rows.join('\n')}\n${'X'.repeat(22)}O`,
  );
const assignment = fc.record({ type: fc.constant('assign'), lemming: fc.nat(15), skill: fc.constantFrom(...SKILLS) });
/** The inputs before each of 70 ticks. */
const scripts = fc.array(fc.array(assignment, { maxLength: 3 }), { minLength: 70, maxLength: 70 });

function played(state, script, check = (_view) => {}) {
  return script.reduce((before, inputs) => {
    const after = act(inputs.reduce(act, before), { type: 'step' });
    check(view(after));
    return after;
  }, state);
}

test('released = in play + saved + lost, nobody is inside a wall, and steel stays', () => {
  const jobs = new Set();
  const property = fc.property(maps, scripts, (map, script) => {
    const steel = (rows) => rows.join().replace(/[^X]/g, ' ');
    const first = start(map);
    played(first, script, ({ lemmings: all, saved, lost, rows }) => {
      const inPlay = all.filter((lemming) => !isGone(lemming));
      expect(inPlay.length + saved + lost).toBe(all.length);
      expect(inPlay.filter(({ row, col }) => !' /\\'.includes(rows[row][col]))).toEqual([]);
      expect(steel(rows)).toBe(steel(view(first).rows));
      for (const { job } of all) jobs.add(job);
    });
  });
  fc.assert(property, { seed: 6, numRuns: 120 });
  expect([...jobs]).toEqual(
    expect.arrayContaining([
      'climbing',
      'floating',
      'blocking',
      'building',
      'bashing',
      'mining',
      'digging',
      'exploded',
      'saved',
    ]),
  );
});

test('rewinding and replaying the same inputs gives the same state, through JSON too', () => {
  let rewound = 0;
  const property = fc.property(maps, scripts, fc.constantFrom(0, 20, 40), (map, script, to) => {
    const end = played(start(map), script);
    if (!view(end).rewinds.includes(to)) return;
    const back = act(JSON.parse(JSON.stringify(end)), { type: 'rewind', to });
    expect(view(back).turn).toBe(to);
    const again = played(back, script.slice(to));
    expect([again.play.world, again.play.snapshots]).toEqual([end.play.world, end.play.snapshots]);
    rewound++;
  });
  fc.assert(property, { seed: 7, numRuns: 120 });
  expect(rewound).toBeGreaterThan(100);
});

const LARGEST = `lemmings: 1\ntime: 60:00\nI${'.'.repeat(254)}X\n${`${'#'.repeat(256)}\n`.repeat(100)}${`${'X'.repeat(256)}\n`.repeat(26)}O`;

test('on the largest map, a dug cell sends a few bytes', () => {
  const before = played(start(LARGEST), [[], [{ type: 'assign', lemming: 0, skill: 'digger' }]]);
  const after = played(before, [[]]);
  expect(view(after).rows[1]).toMatch(/^ #+$/);
  expect(
    new Feed(new CachedView('', view(before)), 0).advance(new CachedView('', view(after)), 1).binary.length,
  ).toBeLessThanOrEqual(16);
});

test('rewind keeps a bounded number of snapshots, which hold edits and not the map', () => {
  const { snapshots } = played(start(LARGEST), [
    [],
    [{ type: 'assign', lemming: 0, skill: 'digger' }],
    ...Array(1000).fill([]),
  ]).play;
  expect(snapshots).toHaveLength(MAX_SNAPSHOTS);
  expect(JSON.stringify(snapshots.at(-1)).length).toBeLessThan(LARGEST.length / 10);
});
