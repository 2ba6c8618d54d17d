import { describe, expect, test } from 'vitest';
import { checkChoice } from '../../../../shared/games/wumpus/choices.ts';
import { drawSetUp, emptyHunt } from '../../../../shared/games/wumpus/hunt.ts';
import { Random } from '../../../../shared/random.ts';
import { after, huntOf, move, overSeeds, seedThatSends, shares, shoot } from './hunts.ts';

/** In every variant room 1 leads to 2, 2 leads to 3, and 13 is far from them. */
const ALL = ['classic', 'castle', 'superhack'];
const base = { at: [1], quarry: [13] };
const setUps = (variant, rooms = 20) => overSeeds(400, (seed) => drawSetUp(variant, rooms, Random.fromSeed(seed)));

test.each([
  ['classic', 20, 5, [1, 2, 2, 0]],
  ['castle', 20, 5, [1, 2, 2, 0]],
  ['superhack', 20, 5, [1, 2, 2, 2]],
  ['classic', 40, 6, [1, 4, 4, 0]],
  ['superhack', 60, 7, [1, 6, 6, 6]],
])('%s with %i rooms has %i shots, and dangers in %j rooms', (variant, rooms, arrows, counts) => {
  for (const setUp of setUps(variant, rooms)) {
    expect(Object.values(setUp.placement).map((held) => new Set(held).size)).toEqual(counts);
    expect(emptyHunt(setUp, Random.fromSeed(0)).arrows).toBe(arrows);
  }
});

test.each([
  ['classic', false],
  ['castle', true],
  ['superhack', false],
])('at the start of %s the hunters are apart from all else, and kinds share rooms: %s', (variant, share) => {
  const dangers = setUps(variant).map(({ start, placement }) => ({ start, rooms: Object.values(placement).flat() }));
  expect(dangers.filter(({ start, rooms }) => rooms.includes(start))).toEqual([]);
  expect(dangers.some(({ rooms }) => new Set(rooms).size < rooms.length)).toBe(share);
  expect(new Set(dangers.map(({ start }) => start)).size).toBe(20);
});

test.each([
  ['classic', [2, 3, 4, 5, 6], undefined],
  ['classic', [17], undefined],
  ['classic', [2, 3, 4, 5, 6, 7], 'shot-too-long'],
  ['superhack', [2, 3, 4, 5, 6], undefined],
  ['superhack', [2, 3, 4, 5, 6, 7], 'shot-too-long'],
  ['castle', [2], undefined],
  ['castle', [2, 3], 'shot-too-long'],
  ['castle', [17], 'no-tunnel'],
])('the reach of %s: a shot through %j is refused as %s', (variant, path, code) => {
  const hunt = huntOf({ ...base, variant });
  expect(checkChoice(hunt, hunt.hunters[0], shoot(...path))?.code).toBe(code);
});

test.each(ALL)('in %s a pit ends a hunter', (variant) => {
  const hunt = after(huntOf({ ...base, variant, pit: [2] }), move(2));
  expect([hunt.told.at(-1), hunt.result]).toMatchObject([{ type: 'fell', room: 2, cause: 'pit' }, 'no-hunters']);
});

describe('bats', () => {
  const flights = (variant) =>
    overSeeds(1500, (seed) => after(huntOf({ ...base, variant, seed, bats: [2, 18] }), move(2)));
  const firstDrop = (hunt) => hunt.told.find(({ type }) => type === 'dropped').room;

  test.each(['classic', 'superhack'])('in %s stay, and drop a hunter in any other room', (variant) => {
    const hunts = flights(variant);
    expect(new Set(hunts.map((hunt) => hunt.placement.bats.join()))).toEqual(new Set(['2,18']));
    const landings = shares(hunts.map(firstDrop));
    expect([Object.keys(landings).length, landings[2]]).toEqual([19, undefined]);
    for (const share of Object.values(landings)) expect(Math.abs(share - 1 / 19)).toBeLessThan(0.025);
  });

  test('in castle both move to new rooms before the hunter lands, in any room', () => {
    const hunts = flights('castle');
    expect(new Set(hunts.map(firstDrop)).size).toBe(20);
    for (const hunt of hunts) expect(hunt.types.slice(0, 4)).toEqual(['moved', 'seized', 'shifted', 'dropped']);
    const once = hunts.filter(({ types }) => types.lastIndexOf('seized') === 1);
    expect(once.filter(({ placement }) => placement.bats.some((room) => room === 2 || room === 18))).toEqual([]);
    expect(once.length).toBeLessThan(hunts.length);
  });

  test('a hunter enters the room that they land in', () => {
    const hunts = overSeeds(200, (seed) => after(huntOf({ ...base, seed, bats: [2], pit: [9] }), move(2)));
    const intoPit = hunts.filter((hunt) => firstDrop(hunt) === 9);
    expect(intoPit.length).toBeGreaterThan(3);
    for (const hunt of intoPit) expect(hunt.result).toBe('no-hunters');
  });
});

test('lusers eat a pie at each entry, and the last one loses the hunt', () => {
  let hunt = huntOf({ ...base, variant: 'superhack', lusers: [2], arrows: 2 });
  hunt = after(hunt, move(2));
  expect([hunt.arrows, hunt.result]).toEqual([1, null]);
  hunt = after(after(hunt, move(1)), move(2));
  expect([hunt.arrows, hunt.result]).toEqual([0, 'no-arrows']);
});

test.each([
  ['classic', 0.25],
  ['superhack', 0.25],
  ['castle', 1],
])('in %s, entering the quarry’s room is the end with chance %d', (variant, chance) => {
  const results = overSeeds(2000, (seed) => after(huntOf({ variant, seed, at: [1], quarry: [2] }), move(2)).result);
  expect(Math.abs(shares(results)['no-hunters'] - chance)).toBeLessThan(0.03);
});

test.each([
  ['classic', [null, null]],
  ['superhack', [null, null]],
  ['castle', [true, false]],
])('in %s, a quarry that moves, and one that stays, are announced as %j', (variant, announced) => {
  const miss = (seed) => after(huntOf({ ...base, variant, seed }), shoot(2));
  const woke = (room) => miss(seedThatSends(room, miss)).told.find(({ type }) => type === 'woke').moved;
  expect([woke(12), woke(13)]).toEqual(announced);
});

describe('hazards move', () => {
  const dangers = { ...base, pit: [9, 10], bats: [15, 16], lusers: [18, 19] };
  const rounds = (variant, round) =>
    overSeeds(4000, (seed) => after(huntOf({ ...dangers, variant, round, seed }), move(2)));
  const shifted = (hunts) => hunts.filter(({ types }) => types.includes('shifted'));

  test.each([
    ['classic', 30],
    ['castle', 30],
    ['superhack', 9],
  ])('never in %s after round %i', (variant, round) => {
    expect(shifted(rounds(variant, round))).toEqual([]);
  });

  test('1 time in 20 from the tenth round of superhack: both of one kind, which is named, to empty rooms', () => {
    const hunts = shifted(rounds('superhack', 10));
    expect(Math.abs(hunts.length / 4000 - 1 / 20)).toBeLessThan(0.01);
    const kinds = hunts.map(({ told, placement }) => {
      const { kind } = told.find(({ type }) => type === 'shifted');
      expect({ ...placement, [kind]: dangers[kind], at: [1] }).toEqual(dangers);
      expect(new Set([2, 13, 9, 10, 15, 16, 18, 19, ...placement[kind]]).size).toBe(10);
      return kind;
    });
    expect(new Set(kinds)).toEqual(new Set(['pit', 'bats', 'lusers']));
  });
});

test.each([
  ['classic', { bats: [2], pit: [5], quarry: [8] }, ['quarry', 'pit', 'bats']],
  ['classic', { pit: [2, 5], quarry: [13] }, ['pit']],
  ['classic', { pit: [3], quarry: [13] }, []],
  ['castle', { pit: [0], bats: [2], quarry: [7] }, ['quarry', 'bats', 'pit']],
  ['superhack', { lusers: [2], bats: [5], pit: [8], quarry: [8] }, ['quarry', 'pit', 'bats', 'lusers']],
])('warnings in %s come in its own order, once for a kind: %j', (variant, dangers, warnings) => {
  expect(huntOf({ variant, at: [1], ...dangers }).notes).toEqual([{ room: 1, warnings, found: [], stale: [] }]);
});
