import { describe, expect, test } from 'vitest';
import { beliefsOf } from '../../../../shared/games/wumpus/bots/odds.ts';
import { wumpus } from '../../../../shared/games/wumpus/game.ts';
import { CAVES, decide, playHunt, reckless } from './bot-hunts.ts';
import { after, huntOf, move, overSeeds, shoot, wait } from './hunts.ts';

/** What the bot in the last seat does, after the choices of those before it. */
function botAfter(hunt, ...others) {
  const roster = hunt.hunters.map(({ seat }, index) => ({ seat, kind: 'bot', away: false, ...others[index] }));
  const choices = Object.fromEntries(roster.map(({ seat, choice }) => [seat, choice]));
  const match = { hunt, roster, choices, marks: [], hints: false, roundMs: 30_000, since: 0 };
  return decide(wumpus.view(match, []), roster.at(-1).seat);
}

const person = (choice) => ({ kind: 'person', choice });

/** Two hunters in room 3, who have walked round the quarry and know that it is in room 2. */
function cornered(arrows) {
  const start = huntOf({ at: [1, 1], quarry: [2], arrows });
  return [5, 4, 3].reduce((hunt, room) => after(hunt, move(room), move(room)), start);
}

describe.each(CAVES)('bots in $variant with $rooms rooms', (cave) => {
  test.each([1, 3, 12])('%i of them finish by legal choices, and shoot no hunter and no room twice', (bots) => {
    for (const { hunt, turns } of overSeeds(15, (seed) => playHunt({ ...cave, seed, bots }))) {
      expect(hunt.result).not.toBe('no-light');
      expect(hunt.log.filter(({ hit }) => hit === 'hunter')).toEqual([]);
      for (const { view, input } of turns.filter((turn) => turn.input.type === 'shoot')) {
        const covered = view.hunters.flatMap(({ choice }) => choice?.path ?? []);
        expect(input.path.some((room) => !covered.includes(room) && beliefsOf(view).quarry[room] > 0)).toBe(true);
      }
    }
  });

  test('take no risk and no shot while a person leads', () => {
    const turns = overSeeds(15, (seed) => playHunt({ ...cave, seed, bots: 2, people: [reckless] }).turns)
      .flat()
      .filter(({ byBot, view }) => byBot && view.hunters[0].alive);
    const steps = turns.filter(({ input }) => input.type !== 'wait');
    expect(steps.length).toBeGreaterThan(20);
    for (const { input, placement } of steps) {
      expect(input.type).toBe('move');
      expect(Object.values(placement).flat()).not.toContain(input.room);
    }
  });
});

describe('a bot with a person', () => {
  test.each([
    ['leaves a sure shot to one who is on the move', 5, person(move(4)), move(4)],
    ['holds still while they shoot', 5, person(shoot(12)), wait],
    ['takes the shot if they wait', 5, person(wait), shoot(2)],
    ['keeps the last arrow for them even so', 1, person(wait), wait],
    ['spends it if they are away', 1, { kind: 'person', away: true }, shoot(2)],
  ])('%s', (_, arrows, teammate, choice) => {
    expect(botAfter(cornered(arrows), teammate)).toEqual(choice);
  });

  test('spends the last arrow once they have fallen', () => {
    const hunt = cornered(1);
    const hunters = [{ ...hunt.hunters[0], alive: false }, hunt.hunters[1]];
    expect(botAfter({ ...hunt, hunters }, person())).toEqual(shoot(2));
  });

  test('scouts another safe room than theirs, and then turns back to keep up', () => {
    const hunt = huntOf({ at: [1, 1], quarry: [20] });
    expect(botAfter(hunt, person(move(2)))).toEqual(move(5));
    expect(botAfter(after(hunt, move(2), move(5)), person(move(10)))).toEqual(move(1));
  });

  test('does not follow them into a room that may be a pit', () => {
    expect(botAfter(huntOf({ at: [1, 1], quarry: [20], pit: [5, 19] }), person(move(2)))).toEqual(wait);
  });
});

describe('bots together', () => {
  test('take a tunnel each', () => {
    const { turns } = playHunt({ variant: 'classic', rooms: 60, seed: quietSeed(), bots: 3 });
    expect(new Set(turns.slice(0, 3).map(({ input }) => input.room))).toEqual(
      new Set(turns[0].view.hunters[0].tunnels),
    );
  });

  test('do not double a shot', () => {
    expect(botAfter(cornered(5), { choice: shoot(2) })).toEqual(wait);
  });

  test('cover the rooms that a shot leaves out', () => {
    const hunt = huntOf({ variant: 'castle', at: [0, 0, 0], quarry: [5] });
    expect(botAfter(hunt, { choice: shoot(1) }, { choice: shoot(4) })).toEqual(shoot(5));
  });
});

/** The first seed at which a deep classic hunt begins with no warning. */
function quietSeed() {
  const options = wumpus.options.parse({ rooms: 60 });
  const roster = [{ seat: 'player1', kind: 'bot', away: false }];
  return overSeeds(20, (seed) => wumpus.setup(options, roster, seed).hunt.notes[0].warnings.length).indexOf(0);
}

test('a lone bot with a draft all round risks an arrow before a step', () => {
  expect(botAfter(huntOf({ at: [1], quarry: [20], pit: [5, 19] })).path).toHaveLength(5);
});

test.each([
  ['classic', 1, 95],
  ['castle', 1, 78],
  ['superhack', 1, 92],
  ['classic', 3, 98],
  ['castle', 3, 97],
  ['superhack', 3, 96],
])('in %s, a team of %i wins at least %i hunts in 100', (variant, bots, least) => {
  const results = overSeeds(500, (seed) => playHunt({ variant, rooms: 20, seed, bots }).hunt.result);
  expect(results.filter((result) => result === 'won').length / 5).toBeGreaterThanOrEqual(least);
});
