import { expect, test } from 'vitest';
import { wumpus } from '../../../../shared/games/wumpus/game.ts';
import { choose, DESCENT, descentOf, haul, playOut, rosterOf, round, rounds, viewOf } from './descents.ts';
import { move, overSeeds, shoot, wait } from './hunts.ts';

const { planner, selfish } = wumpus.bots;
const choiceOf = (bot, match, seat, memory?) => bot(viewOf(match), seat, memory).input;
const HAZARDS = { pit: [13, 16], bats: [17, 19] };

/** Everyone is in room 2, and knows that the wumpus is in 3 because it was not smelt beside 10. */
const cornered = (team, cave = {}) => {
  const all = (room) => [...team].map(() => move(room));
  return rounds(descentOf({ team, quarry: [3], oil: 20, ...HAZARDS, ...cave }), all(8), all(9), all(10), all(2));
};

/** The wumpus is smelt from room 1, and must be in 2, since loot lies in the other two rooms next door. */
const lastCave = (team) =>
  descentOf({
    team,
    depth: 3,
    quarry: [2],
    oil: 10,
    ...HAZARDS,
    loot: [5, 8].map((room) => ({ room, kind: 'oil', amount: 1 })),
  });

test('a planner adds no arrow to a sure shot, and a selfish bot does', () => {
  const match = choose(cornered('bbb'), 'player1', shoot(3));
  expect(choiceOf(planner, match, 'player2').type).not.toBe('shoot');
  expect(choiceOf(selfish, match, 'player2')).toEqual(shoot(3));
});

test('alone, the two bots make the same choices', () => {
  const hunt = (bot) => playOut(wumpus.setup(DESCENT, rosterOf('b'), 3), (view, seat) => bot(view, seat).input).at(-1);
  expect(hunt(selfish)).toEqual(hunt(planner));
});

test('a planner leaves a sleeping wumpus to a person for one round', () => {
  const match = cornered('pb');
  const { input, memory } = planner(viewOf(match), 'player2');
  expect(input.type).not.toBe('shoot');
  expect(choiceOf(planner, round(match), 'player2', memory)).toEqual(shoot(3));
});

test('a planner offers the first of two arrows, and withdraws it if the person walks off', () => {
  const match = lastCave('pb');
  expect(choiceOf(planner, match, 'player2')).toEqual(shoot(2));
  const offered = choose(match, 'player2', shoot(2));
  const declined = choose(offered, 'player1', move(5));
  expect(wumpus.next(declined).waitingFor).toEqual(['player2']);
  expect(choiceOf(planner, declined, 'player2').type).not.toBe('shoot');
});

test('a bot’s first arrow stays on offer for a person who seconds it just before the deadline', () => {
  const offered = choose(choose(lastCave('pbp'), 'player3', wait), 'player2', shoot(2));
  const seconded = wumpus.act(offered, 'player1', shoot(2), viewOf(offered).deadline - 500);
  expect(round(seconded).hunt.result).toBe('won');
});

test('a bot’s second arrow flies although the person who shot first has gone away', () => {
  const seconded = choose(choose(lastCave('pbp'), 'player1', shoot(2)), 'player2', shoot(2));
  expect(round(wumpus.reseat(seconded, rosterOf('abp'), 0)).hunt.result).toBe('won');
});

test('a bot keeps an arrow that nobody seconds, and a person does not', () => {
  const arrowsAfter = (seat) => round(choose(lastCave('pbp'), seat, shoot(2))).hunt.arrows;
  expect(['player2', 'player1'].map(arrowsAfter)).toEqual([4, 3]);
});

test('one planner seconds a person’s arrow, and the next keeps its own', () => {
  const first = choose(lastCave('pbb'), 'player1', shoot(2));
  expect(choiceOf(planner, first, 'player2')).toEqual(shoot(2));
  expect(choiceOf(planner, choose(first, 'player2', shoot(2)), 'player3').type).not.toBe('shoot');
});

test('a planner does not count on a person who let the last round pass', () => {
  expect(choiceOf(planner, round(lastCave('pb')), 'player2').type).not.toBe('shoot');
});

test('one planner hauls out the fallen', () => {
  const match = round(descentOf({ team: 'pbb', pit: [2, 13], bats: [17, 19] }), move(2));
  expect(choiceOf(planner, match, 'player2')).toEqual(haul(2));
  expect(choiceOf(planner, choose(match, 'player2', haul(2)), 'player3').type).not.toBe('haul');
});

test('bots choose without waiting for people, and a walk or a repeated tap does not make them choose again', () => {
  const match = descentOf({ team: 'pbp' });
  expect(wumpus.next(match).waitingFor).toEqual(['player1', 'player2', 'player3']);
  expect(wumpus.next(choose(choose(match, 'player2', wait), 'player1', move(2))).waitingFor).toEqual(['player3']);
  const seconded = choose(choose(match, 'player1', shoot(2)), 'player2', shoot(2));
  expect(wumpus.next(choose(seconded, 'player1', shoot(2))).waitingFor).toEqual(['player3']);
});

test('planners win far more often than selfish bots, and seldom wait', () => {
  const hunts = (bot) =>
    overSeeds(
      20,
      (seed) =>
        playOut(wumpus.setup(DESCENT, rosterOf('bbb'), seed), (view, seat) => bot(view, seat).input).at(-1).hunt,
    );
  const wins = (all) => all.filter(({ result }) => result === 'won').length;
  const planned = hunts(planner);
  expect(wins(planned)).toBeGreaterThanOrEqual(wins(hunts(selfish)) + 5);
  expect(planned.reduce((sum, { descent }) => sum + descent.choices - 5 * descent.waits, 0)).toBeGreaterThan(0);
});

test.each([1, 2, 4, 12])('with %i hunters who blunder, the odds are sound and nobody is down for long', (size) => {
  const blunder = (view, seat, random) => {
    const { tunnels } = view.hunters.find((hunter) => hunter.seat === seat);
    return random.below(4) === 0 ? move(random.pick(tunnels)) : planner(view, seat).input;
  };
  const states = overSeeds(size > 4 ? 2 : 6, (seed) =>
    playOut(wumpus.setup(DESCENT, rosterOf('b'.repeat(size)), seed), blunder, seed),
  ).flat();
  for (const match of states.filter(({ hunt }) => !hunt.result)) {
    const [{ odds, hunters, kinds }, { placement }] = [viewOf(match), match.hunt];
    const wrong = odds.filter((of) => kinds.some((kind) => of[kind] === (placement[kind].includes(of.room) ? 0 : 100)));
    const inDanger = hunters.filter(({ alive, room }) => alive && Object.values(placement).flat().includes(room));
    expect([
      wrong,
      inDanger,
      hunters.filter(({ climbsIn }) => climbsIn !== null && !(climbsIn >= 1 && climbsIn <= 3)),
    ]).toEqual([[], [], []]);
    expect(new Set(hunters.flatMap(({ senses }) => senses)).size).toBe(3);
  }
  const happened = new Set(states.flatMap(({ hunt }) => hunt.log.map(({ type }) => type)));
  expect([...happened]).toEqual(expect.arrayContaining(['fell', 'seized', 'found', size > 2 ? 'hauled' : 'climbed']));
});
