import { expect, test } from 'vitest';
import { difficultyOf, modelCave } from '../../../../shared/games/wumpus/difficulty.ts';
import { wumpus } from '../../../../shared/games/wumpus/game.ts';
import { drawSetUp } from '../../../../shared/games/wumpus/hunt.ts';
import { Random } from '../../../../shared/random.ts';
import { CAVES } from './bot-hunts.ts';
import { after, huntOf, move, overSeeds, shoot, wait } from './hunts.ts';

const { plan, rate, status, cover } = wumpus.tables;
const ALONE = [{ seat: 'player1', kind: 'person', away: false }];

const begin = (options, seed, roundSeed?, memory?) =>
  wumpus.setup(wumpus.options.parse(options), ALONE, seed, memory, roundSeed);
const played = (dangers, ...choices) => ({
  ...begin({}, 1),
  hunt: choices.reduce((hunt, choice) => after(hunt, choice), huntOf({ at: [1], ...dangers })),
});

test.each([false, true])('with sameCave %s, that says whether the puzzle is the same', (sameCave) => {
  expect(plan(wumpus.options.parse({ sameCave }))).toMatchObject({ size: 4, ranking: 'tables', samePuzzle: sameCave });
});

test('winners go by rounds and then arrows, and the others by what they have explored', () => {
  const bestFirst = [
    [played({ quarry: [2] }, shoot(2)), 994],
    [played({ quarry: [2], arrows: 2 }, shoot(2)), 991],
    [played({ quarry: [3] }, move(2), shoot(3)), 984],
    [played({ quarry: [20] }, move(2), move(3)), 2],
    [played({ quarry: [20], pit: [4] }, move(2), move(3), move(4)), 2],
    [played({ quarry: [20] }, move(2), move(1), move(2)), 1],
    [played({ quarry: [20] }, wait), 0],
    [played({ quarry: [20], pit: [2] }, move(2)), 0],
  ];
  const ratings = bestFirst.map(([match]) => rate(match, 'player1', 0));
  expect(ratings.map(({ score }) => score)).toEqual(bestFirst.map(([, score]) => score));
  const leads = ratings.slice(1).map(({ order }, index) => order.map((item, at) => ratings[index].order[at] - item));
  expect(leads.map((lead) => Math.sign(lead.find(Boolean)))).toEqual(Array(7).fill(1));
});

test('caves that differ only in what has not been sensed have the same rating and status', () => {
  const told = (dangers) => {
    const match = played(dangers, move(2), move(3));
    return [rate(match, 'player1', 0), status(match)];
  };
  expect(told({ quarry: [20], pit: [17], bats: [19] })).toEqual(told({ quarry: [14], pit: [6], bats: [13] }));
  expect(told({ quarry: [4] })[1].action - told({ quarry: [20] })[1].action).toBe(1);
});

test('a cave is measured by the way to its quarry that needs no gamble', () => {
  const measure = (pit) =>
    difficultyOf({ variant: 'classic', rooms: 20, start: 1, placement: { quarry: [12], pit, bats: [], lusers: [] } });
  expect(measure([])).toEqual({ steps: 3, nearerRooms: 10, approaches: 3, hazardsNearStart: 0 });
  expect(measure([10])).toMatchObject({ steps: 4, hazardsNearStart: 1 });
  expect(measure([2])).toMatchObject({ steps: Infinity, approaches: 0 });
});

test.each(CAVES)('the tables of a round get different caves, as far from the quarry: %o', (options) => {
  for (const roundSeed of [1, 2, 3]) {
    const model = difficultyOf(modelCave(options.variant, options.rooms, roundSeed));
    const { steps, approaches } = model;
    expect([steps >= 3 && steps <= 6, approaches >= 2]).toEqual([true, true]);
    const caves = overSeeds(5, (seed) => begin(options, 100 + seed, roundSeed).hunt.setUp);
    // In the largest caves the search may end a little short in the other measures.
    expect(caves.map(difficultyOf)).toMatchObject(Array(5).fill(options.rooms < 60 ? model : { steps }));
    expect(new Set(caves.map((cave) => JSON.stringify(cave))).size).toBe(5);
  }
});

test('in one round the quarry may be in any room', () => {
  expect(new Set(overSeeds(150, (seed) => begin({}, seed, 7).hunt.placement.quarry[0])).size).toBe(20);
});

test('a table by itself draws from its own seed, and only a lone hunter with rivals has a deadline', () => {
  expect(begin({}, 5).hunt.setUp).toEqual(drawSetUp('classic', 20, Random.fromSeed(5)));
  expect([wumpus.next(begin({}, 5)).wakeAt, wumpus.next(begin({}, 5, 1)).wakeAt]).toEqual([undefined, 40_000]);
});

test.each([undefined, drawSetUp('classic', 20, Random.fromSeed(9))])(
  'sameCave gives every table one cave, and its cover shows nothing of a hunt (%#)',
  (memory) => {
    const [one, other] = [1, 2].map((seed) => begin({ sameCave: true }, seed, 7, memory));
    expect(other.hunt.setUp).toEqual(memory ?? one.hunt.setUp);
    const [room] = wumpus.view(one, []).hunters[0].tunnels;
    const marked = wumpus.act(one, 'player1', { type: 'mark', room, mark: 'pit' }, 0);
    expect(cover(wumpus.tick(wumpus.act(marked, 'player1', move(room), 0), 500))).toEqual(cover(other));
  },
);
