import { describe, expect, test } from 'vitest';
import { updateNotes } from '../../../../shared/games/wumpus/notes.ts';
import { MAX_ROUNDS } from '../../../../shared/games/wumpus/round.ts';
import { after, huntOf, move, overSeeds, seedThatSends, shares, shoot, wait } from './hunts.ts';

const flightOf = (hunt) => hunt.told.find(({ type }) => type === 'shot').flight;
const alive = (hunt) => hunt.hunters.map((hunter) => hunter.alive);
const noteOf = (hunt, room) => hunt.notes.find((note) => note.room === room);

function expectEven(values, among) {
  const found = shares(values);
  expect(Object.keys(found).map(Number)).toEqual(among);
  for (const share of Object.values(found)) expect(Math.abs(share - 1 / among.length)).toBeLessThan(0.03);
}

test('a hunter in 6 bumps the wumpus from 7 to 8, senses it and the pit in 17, and shoots it', () => {
  const start = (seed) => huntOf({ seed, at: [6], quarry: [7], pit: [17] });
  const hunt = start(seedThatSends(8, (seed) => after(start(seed), move(7))));
  expect(noteOf(hunt, 6).warnings).toEqual(['quarry']);
  const bumped = after(hunt, move(7));
  expect(bumped.types).toEqual(['moved', 'bumped', 'woke', 'sensed']);
  expect(noteOf(bumped, 7).warnings).toEqual(['quarry', 'pit']);
  const won = after(bumped, shoot(8, 17));
  expect([won.result, flightOf(won), won.arrows]).toEqual(['won', [8], 4]);
});

describe('the quarry', () => {
  const miss = (seed, more = {}) => after(huntOf({ seed, at: [1], quarry: [13], ...more }), shoot(2));

  test('takes each tunnel, or stays, with chance 1/4, whatever hazards are there', () => {
    const rooms = overSeeds(3000, (seed) => miss(seed, { pit: [12], bats: [14] }).placement.quarry[0]);
    expectEven(rooms, [12, 13, 14, 20]);
  });

  test('sleeps through moves', () => {
    expect(after(huntOf({ at: [1], quarry: [13] }), move(2)).types).toEqual(['moved', 'sensed']);
  });

  test('ends every hunter in the room that it comes to, before they can move', () => {
    const play = (seed) => after(huntOf({ seed, at: [1, 12, 12], quarry: [13] }), shoot(2), move(3), wait);
    const hunt = play(seedThatSends(12, play));
    expect([alive(hunt), hunt.hunters[1].room, hunt.result]).toEqual([[true, false, false], 12, null]);
  });
});

test('a room is checked for the quarry, then what ends, then what costs, then what carries off', () => {
  const play = (dangers) => (seed) =>
    after(huntOf({ variant: 'superhack', seed, at: [1], quarry: [2], ...dangers }), move(2));
  const entering = (dangers) => play(dangers)(seedThatSends(3, play({}))).types.slice(1, 5);
  expect(entering({ pit: [2], lusers: [2], bats: [2] })).toEqual(['bumped', 'woke', 'fell']);
  expect(entering({ lusers: [2], bats: [2] })).toEqual(['bumped', 'woke', 'robbed', 'seized']);
});

describe('a shot', () => {
  test('takes a random tunnel where none leads on, and then tries the rest of its list', () => {
    const flights = overSeeds(3000, (seed) => flightOf(after(huntOf({ seed, at: [1], quarry: [13] }), shoot(20, 3))));
    expectEven(
      flights.map(([first]) => first),
      [2, 5, 8],
    );
    expect(new Set(flights.filter(([first]) => first === 2).map(String))).toEqual(new Set(['2,3']));
    expect(new Set(flights.filter(([first]) => first === 5).map(String))).toEqual(new Set(['5,1', '5,4', '5,6']));
  });

  test.each([
    ['wins with the last arrow', { at: [1], quarry: [3], arrows: 1 }, [2, 3, 4], 'won', [2, 3], [true]],
    ['loses if the last arrow misses', { at: [1], quarry: [13], arrows: 1 }, [2], 'no-arrows', [2], [true]],
    ['flies over hazards', { at: [1], quarry: [4], pit: [2], bats: [3] }, [2, 3, 4], 'won', [2, 3, 4], [true]],
    [
      'can come round to its shooter',
      { at: [1], quarry: [13] },
      [2, 3, 4, 5, 1],
      'no-hunters',
      [2, 3, 4, 5, 1],
      [false],
    ],
    ['stops in one teammate', { at: [1, 2, 2], quarry: [20] }, [2, 3], null, [2], [true, false, true]],
    ['hits the quarry before a hunter', { at: [1, 2], quarry: [2] }, [2], 'won', [2], [true, true]],
  ])('%s', (_name, setUp, path, result, flight, living) => {
    const hunt = after(huntOf(setUp), shoot(...path));
    expect([hunt.result, flightOf(hunt), alive(hunt)]).toEqual([result, flight, living]);
  });
});

describe('a volley', () => {
  const team = { at: [1, 1, 1], quarry: [8] };

  test('covers several rooms before the quarry wakes, and stops once it has won', () => {
    const hunt = after(huntOf(team), shoot(2), shoot(8), shoot(5));
    expect([hunt.types, hunt.result, hunt.arrows]).toEqual([['shot', 'shot'], 'won', 3]);
  });

  test('wakes the quarry once, and comes before any move', () => {
    const hunt = after(huntOf({ ...team, quarry: [13] }), move(2), shoot(2), shoot(5));
    expect(hunt.types.slice(0, 4)).toEqual(['shot', 'shot', 'woke', 'moved']);
    expect(alive(hunt)).toEqual([true, true, true]);
  });

  test('goes in seat order while the quiver lasts', () => {
    expect(after(huntOf({ ...team, arrows: 1 }), shoot(2), shoot(8)).result).toBe('no-arrows');
  });

  test('leaves out a hunter whom an earlier shot has hit', () => {
    expect(after(huntOf({ at: [1, 2], quarry: [3] }), shoot(2), shoot(3)).arrows).toBe(4);
  });
});

describe('the shared map', () => {
  test.each([
    [{ type: 'seized', room: 2 }, 'bats', null],
    [{ type: 'fell', room: 2, cause: 'quarry' }, 'quarry', ['pit']],
  ])('after %j in a room whose note is stale, claims nothing that nobody sensed', (happening, kind, warnings) => {
    const stale = [{ room: 2, warnings: [kind, 'pit'], found: [], stale: [kind] }];
    expect(updateNotes(stale, happening)).toEqual([{ room: 2, warnings, found: [kind], stale: [] }]);
  });

  test('has what any hunter sensed or met', () => {
    const hunt = after(huntOf({ at: [1, 1], quarry: [3], pit: [5] }), move(2), move(5));
    expect(hunt.notes).toEqual([
      { room: 1, warnings: ['pit'], found: [], stale: [] },
      { room: 2, warnings: ['quarry'], found: [], stale: [] },
      { room: 5, warnings: null, found: ['pit'], stale: [] },
    ]);
  });

  test.each([
    ['classic', 13, ['quarry']],
    ['castle', 12, ['quarry']],
    ['castle', 13, []],
  ])('in %s, after a quarry in 13 wakes and is in %i, has %j stale where nobody stands', (variant, room, stale) => {
    const play = (seed) => after(after(huntOf({ variant, seed, at: [1], quarry: [13] }), move(2)), shoot(1));
    const hunt = play(seedThatSends(room, play));
    expect([noteOf(hunt, 1).stale, noteOf(hunt, 2).stale]).toEqual([stale, []]);
    expect(noteOf(after(hunt, move(1)), 1).stale).toEqual([]);
  });
});

test('a hunt that goes nowhere ends when the lanterns burn out', () => {
  expect(after(huntOf({ at: [1], quarry: [13], round: MAX_ROUNDS }), move(2)).result).toBe('no-light');
});
