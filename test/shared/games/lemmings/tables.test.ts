import { expect, test } from 'vitest';
import { lemmings } from '../../../../shared/games/lemmings/game.ts';
import { SKILLS } from '../../../../shared/games/lemmings/view.ts';
import { Random } from '../../../../shared/random.ts';
import { Refusal } from '../../../../shared/refusal.ts';

const { plan, rate, status, cover } = lemmings.tables;
const ALONE = [{ seat: 'player1', kind: 'person', away: false }];
const CORRIDOR = ['#.######', '#......O', '########'].join('\n');

const begin = (options) => lemmings.setup(lemmings.options.parse(options), ALONE, 1, undefined, 7);
const tick = (state) => lemmings.tick(state, lemmings.next(state).wakeAt ?? 0);

function send(state, input) {
  const next = lemmings.act(state, 'player1', input, 0);
  return next instanceof Refusal ? state : next;
}

function untilSaved(first, count) {
  let state = first;
  for (let turn = 0; turn < 2000 && lemmings.view(state, []).saved < count; turn++) state = tick(state);
  return state;
}

test.each([
  ['rescue', { size: 4, ranking: 'tables', samePuzzle: true }],
  ['colony', { size: 6, ranking: 'tables', samePuzzle: true }],
  ['editor', { ranking: 'seats', samePuzzle: false }],
])('the plan of %s', (rules, expected) => {
  expect(plan(lemmings.options.parse({ rules }))).toMatchObject(expected);
});

test.each([
  { rules: 'rescue' },
  { rules: 'rescue', map: 'painted' },
  { rules: 'rescue', map: CORRIDOR, goal: 1 },
  { rules: 'colony', goal: 10_000 },
  { rules: 'colony', map: ' Hourglass' },
])('a friendly match is a short colony on another map: %o', (chosen) => {
  const options = lemmings.options.parse(chosen);
  const view = lemmings.view(begin({ ...options, ...plan(options).friendly }), []);
  expect(view).toMatchObject({ rules: 'colony', goal: 10, id: chosen.map === ' Hourglass' ? 'burrow' : 'hourglass' });
});

test('a rescue is rated by its best attempt, and by time only once it is won', () => {
  const two = untilSaved(begin({ rules: 'rescue', map: CORRIDOR, goal: 4 }), 2);
  const restarted = send(two, { type: 'restart' });
  const givenUp = send(two, { type: 'give-up' });
  expect(lemmings.view(restarted, []).saved).toBe(0);
  for (const state of [two, restarted, givenUp])
    expect(rate(state, 'player1', 900)).toEqual({ score: 2, order: [2, 0] });
  expect(rate(untilSaved(two, 4), 'player1', 900)).toEqual({ score: 4, order: [4, -900] });
  expect([two, givenUp].map(status)).toEqual([
    { progress: 0.5, action: 1.5 },
    { progress: 1, action: 0 },
  ]);
});

test('a rescue progresses with each skill given, and scores only for lemmings saved', () => {
  let state = begin({ rules: 'rescue' });
  while (lemmings.view(state, []).lemmings[0]?.job !== 'walking') state = tick(state);
  const digging = send(state, { type: 'assign', lemming: 0, skill: 'digger' });
  expect([state, digging].map((one) => status(one).progress)).toEqual([0, 0.25]);
  expect(rate(digging, 'player1', 900).score).toBe(0);
});

test('a colony is rated by all that its table has saved', () => {
  const state = untilSaved(send(send(begin({ map: CORRIDOR, goal: 1 }), { type: 'add' }), { type: 'run' }), 1);
  expect(rate(state, 'player2', 900)).toEqual({ score: 1, order: [1, -900] });
});

test.each(['rescue', 'colony'].flatMap((rules) => [1, 2, 3].map((seed) => [rules, seed])))(
  'the cover of a %s is the untouched map, whatever the table does (seed %i)',
  (rules, seed) => {
    const random = Random.fromSeed(seed);
    let state = begin({ rules, crew: true });
    const first = lemmings.view(state, []);
    const untouched = { ...first, running: false, ...(rules === 'rescue' && { hands: null }) };
    const maps = new Set();
    for (let turn = 0; turn < 400 && !lemmings.outcome(state); turn++) {
      const cell = { row: random.below(first.rows.length), col: random.below(first.rows[0].length) };
      const inputs = [
        ...SKILLS.map((skill) => ({ type: 'assign', lemming: random.below(3), skill })),
        ...['add', 'run', 'step', 'hint'].map((type) => ({ type })),
        { type: random.pick(['build', 'remove']), ...cell },
        { type: 'speed', speed: 8 },
        { type: 'fast', on: true },
      ];
      state = tick(send(state, random.pick(inputs)));
      maps.add(lemmings.view(state, []).rows.join());
      expect(cover(state)).toEqual(untouched);
    }
    expect(maps.size).toBeGreaterThan(1);
  },
);
