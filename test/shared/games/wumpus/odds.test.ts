import { describe, expect, test } from 'vitest';
import { beliefsOf, oddsOf } from '../../../../shared/games/wumpus/bots/odds.ts';
import { caveOf, tunnelsOf } from '../../../../shared/games/wumpus/cave.ts';
import { beginHunt, playRound } from '../../../../shared/games/wumpus/round.ts';
import { Random } from '../../../../shared/random.ts';
import { CAVES, playHunt, reckless } from './bot-hunts.ts';
import { after, huntOf, move, overSeeds, seedThatSends, shoot } from './hunts.ts';

const knownOf = ({ setUp: { variant, rooms }, log }) => ({ variant, cave: caveOf(variant, rooms), log });

/** The odds of one kind by room, leaving out those that are 0. */
function chart(hunt, kind) {
  return Object.fromEntries(oddsOf(knownOf(hunt)).flatMap((odds) => (odds[kind] ? [[odds.room, odds[kind]]] : [])));
}

function* choices(items, count) {
  if (count === 0) yield [];
  else
    for (const [index, item] of items.entries())
      for (const rest of choices(items.slice(index + 1), count - 1)) yield [item, ...rest];
}

function expectShares(chances, cave, placements) {
  for (const { room } of cave) {
    expect(chances[room]).toBeCloseTo(placements.filter((rooms) => rooms.includes(room)).length / placements.length, 9);
  }
}

describe('odds worked out by hand', () => {
  test('no warning clears the next rooms, and leaves 16 alike', () => {
    const hunt = huntOf({ at: [1], quarry: [20], pit: [18, 19], bats: [16, 17] });
    const odds = oddsOf(knownOf(hunt));
    expect(odds.filter(({ pit }) => pit === 0).map(({ room }) => room)).toEqual([1, 2, 5, 8]);
    expect(odds[2]).toEqual({ room: 3, quarry: 6, pit: 13, bats: 13, lusers: 0 });
  });

  test('a draft fits 51 pairs: 18 with each next room, 3 with each other room', () => {
    expect(chart(huntOf({ at: [1], quarry: [20], pit: [2, 19] }), 'pit')).toMatchObject({ 2: 35, 5: 35, 8: 35, 13: 6 });
  });

  test('a second smell narrows three rooms to one', () => {
    const hunt = huntOf({ at: [1], quarry: [2] });
    expect(chart(hunt, 'quarry')).toEqual({ 2: 33, 5: 33, 8: 33 });
    expect(
      chart(
        [5, 4, 3].map(move).reduce((next, step) => after(next, step), hunt),
        'quarry',
      ),
    ).toEqual({ 2: 100 });
  });

  test('a bumped quarry that spares the hunter has gone next door', () => {
    const bump = (seed) => after(huntOf({ at: [6], quarry: [7], seed }), move(7));
    expect(chart(bump(seedThatSends(8, bump)), 'quarry')).toEqual({ 6: 33, 8: 33, 17: 33 });
  });

  test('a miss spreads the quarry round the rooms that the arrow left out', () => {
    const miss = (seed) => after(huntOf({ at: [1], quarry: [8], seed }), shoot(2));
    expect(chart(miss(seedThatSends(9, miss)), 'quarry')).toEqual({ 4: 25, 6: 25, 7: 25, 9: 25 });
  });

  test('in the castle, a quarry that is not heard to move has stayed', () => {
    const miss = (seed) => after(huntOf({ variant: 'castle', at: [0], quarry: [4], seed }), shoot(1));
    expect(chart(miss(seedThatSends(4, miss)), 'quarry')).toEqual({ 4: 50, 5: 50 });
  });

  test.each([
    ['classic', 1, 2, undefined],
    ['castle', 0, 1, 35],
  ])('in %s, a fall from room %i into room %i leaves the odds of bats there at %s', (variant, start, room, bats) => {
    const hunt = huntOf({ variant, at: [start, start], quarry: [19], pit: [room, 18], bats: [5, 17] });
    const fallen = after(hunt, move(room));
    expect(chart(fallen, 'pit')[room]).toBe(100);
    expect(chart(fallen, 'bats')[room]).toBe(bats);
  });

  test('a shift wipes what was known of that kind alone', () => {
    const robbed = after(huntOf({ variant: 'superhack', at: [1], quarry: [20], lusers: [2, 19] }), move(2));
    const shifted = { ...robbed, log: [...robbed.log, { round: 10, type: 'shifted', kind: 'lusers' }] };
    expect(chart(robbed, 'lusers')[2]).toBe(100);
    expect(Object.values(chart(shifted, 'lusers'))).toEqual(Array(19).fill(11));
    expect(chart(shifted, 'pit')).toEqual(chart(robbed, 'pit'));
  });
});

describe('odds beside brute force', () => {
  test('castle pits are as likely as the share of pairs with which the rules tell the same story', () => {
    const rounds = overSeeds(12, (seed) => {
      const { setUp } = playHunt({ variant: 'castle', rooms: 20, seed, bots: 1 }).hunt;
      const cave = caveOf('castle', 20);
      const begin = (pit) =>
        beginHunt({ ...setUp, placement: { ...setUp.placement, pit } }, ['player1'], Random.fromSeed(seed));
      const rooms = cave.map(({ room }) => room).filter((room) => room !== setUp.start);
      let twins = [...choices(rooms, 2)].map(begin);
      let hunt = begin(setUp.placement.pit);
      const random = Random.fromSeed(seed);
      while (!hunt.result && hunt.round < 12) {
        twins = twins.filter(({ log }) => JSON.stringify(log) === JSON.stringify(hunt.log));
        expectShares(
          beliefsOf(knownOf(hunt)).pit,
          cave,
          twins.map(({ placement }) => placement.pit),
        );
        const step = { player1: move(random.pick(tunnelsOf(cave, hunt.hunters[0].room))) };
        [hunt, ...twins] = [hunt, ...twins].map((twin) => playRound(twin, step));
      }
      return hunt.round;
    });
    expect(rounds.reduce((sum, count) => sum + count)).toBeGreaterThan(40);
  });

  test.each([1, 2, 3])('four pits in 40 rooms are counted exactly, seed %i', (seed) => {
    const known = knownOf(playHunt({ variant: 'castle', rooms: 40, seed, bots: 1 }).hunt);
    const log = known.log.filter(({ type }) => type === 'sensed');
    const fits = (pits) =>
      log.every(
        ({ room, warnings }) =>
          warnings.includes('pit') === tunnelsOf(known.cave, room).some((next) => pits.includes(next)),
      );
    const rooms = known.cave.map(({ room }) => room);
    expectShares(beliefsOf({ ...known, log }).pit, known.cave, [...choices(rooms, 4)].filter(fits));
  });
});

describe.each(CAVES)('odds in $variant with $rooms rooms', (cave) => {
  const teams = [{ bots: 1 }, { bots: 2, people: [reckless, reckless] }, { bots: 8, people: Array(4).fill(reckless) }];
  const forecasts = () =>
    overSeeds(60, (seed) => playHunt({ ...cave, seed, ...teams[seed % 3] }).turns)
      .flat()
      .filter(({ view }) => view.hunters.every(({ choice }) => !choice))
      .flatMap(({ view, placement }) =>
        oddsOf(view).flatMap((odds) =>
          view.kinds.map((kind) => ({ kind, odds: odds[kind], real: placement[kind].includes(odds.room) })),
        ),
      );

  test('are never sure and wrong, and come true about as often as they say', () => {
    const all = forecasts();
    expect(all.filter(({ odds, real }) => !(real ? odds > 0 : odds < 100))).toEqual([]);
    expect(all.some(({ odds }) => odds === 100)).toBe(true);
    for (const [least, most] of [
      [1, 19],
      [20, 44],
      [45, 99],
    ]) {
      const band = all.filter(({ odds }) => odds >= least && odds <= most);
      const excess = band.reduce((sum, { odds, real }) => sum + odds - (real ? 100 : 0), 0);
      expect(Math.abs(excess / band.length)).toBeLessThan(most / 10);
    }
  });
});

test('the same log gives the same object, and a copy of it the same odds', () => {
  const known = knownOf(playHunt({ variant: 'superhack', rooms: 60, seed: 1, bots: 3 }).hunt);
  expect(oddsOf({ ...known })).toBe(oddsOf(known));
  expect(oddsOf(structuredClone(known))).toEqual(oddsOf(known));
});
