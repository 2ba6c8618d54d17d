import { expect, test } from 'vitest';
import { difficultyOf } from '../../../../shared/games/wumpus/difficulty.ts';
import { wumpus } from '../../../../shared/games/wumpus/game.ts';
import { Party } from '../../../support/party.ts';
import { DESCENT, descentOf, rosterOf, round, rounds } from './descents.ts';
import { move, overSeeds, shoot } from './hunts.ts';

const { rate, status, cover } = wumpus.tables;
const cavesOf = (match) => [match.hunt.setUp, ...match.hunt.setUp.below];

test('teams go by result, then depth, rounds and arrows, also when they are cut short', () => {
  const won = (cave, ...earlier) =>
    rounds(descentOf({ depth: 3, quarry: [2], ...cave }), ...earlier, [shoot(2), shoot(2)]);
  const bestFirst = [
    won({}),
    won({ arrows: 2 }),
    won({}, []),
    rounds(descentOf({ depth: 3 }), [], []),
    round(descentOf({ depth: 3, oil: 1 })),
    descentOf({ depth: 3, arrows: 3 }),
    rounds(descentOf({ depth: 2, quarry: [2] }), [], [shoot(2)]),
    descentOf({ depth: 2 }),
    rounds(descentOf(), [move(2), move(5)]),
    descentOf(),
  ];
  const ratings = bestFirst.map((match) => rate(match, 'player1', 0));
  const leads = ratings.slice(1).map(({ order }, index) => order.map((item, at) => ratings[index].order[at] - item));
  expect(leads.map((lead) => Math.sign(lead.find(Boolean)))).toEqual(Array(9).fill(1));
  expect(ratings.map(({ score }) => score)).toEqual([972, 970, 962, 298, 298, 298, 297, 199, 2, 0]);
  expect([1, 2, 3].map((depth) => status(descentOf({ depth })).progress)).toEqual([0, 1 / 3, 2 / 3]);
});

test.each([1, 2, 3])(
  'the tables of round %i get different caves, alike at each depth, with loot clear of danger',
  (roundSeed) => {
    const descents = overSeeds(4, (seed) =>
      cavesOf(wumpus.setup(DESCENT, rosterOf('ppp'), seed, undefined, roundSeed)),
    );
    const measures = descents.map((caves) =>
      caves.map(difficultyOf).map(({ steps, approaches }) => [steps, approaches]),
    );
    expect(measures).toEqual(Array(4).fill(measures[0]));
    expect(measures[0].map(([steps]) => steps)).toEqual([5, 6, 6]);
    expect(new Set(descents.flat().map(({ placement }) => JSON.stringify(placement))).size).toBe(12);
    for (const caves of descents) expect(caves.map(({ loot }) => loot.length)).toEqual([2, 3, 3]);
    for (const { loot, start, placement } of descents.flat()) {
      const taken = [start, ...Object.values(placement).flat(), ...loot.map(({ room }) => room)];
      expect(new Set(taken).size).toBe(taken.length);
    }
  },
);

test('the same caves can be played again from any depth, unranked, and their cover is the first room', () => {
  const deep = descentOf({ depth: 2 });
  const again = wumpus.setup({ ...DESCENT, rooms: 60, sameCave: true }, rosterOf('ppp'), 5, wumpus.remember(deep));
  expect(again.hunt.setUp).toEqual(deep.hunt.descent.first);
  expect(cover(deep)).toEqual(cover(again));
  expect([false, true].map((sameCave) => wumpus.board({ ...DESCENT, rooms: 40, sameCave }))).toEqual([
    { variant: 'descent' },
    undefined,
  ]);
});

test('in a room, bots play on beside people who never choose, until the oil is gone', async () => {
  const { party, host } = await Party.of('wumpus', { variant: 'descent', deadline: 15 }, 'Bo');
  await host.send({ type: 'bot', seat: 'player3', bot: 'planner' });
  await party.start(host);
  await party.pass(75_000);
  expect(host.view).toMatchObject({ round: 2, descent: { choices: 3, waits: 2 } });
  await party.pass(45 * 15_000);
  expect(host.room.phase).not.toBe('playing');
});
