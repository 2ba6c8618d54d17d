import { describe, expect, test } from 'vitest';
import { wumpus } from '../../../../shared/games/wumpus/game.ts';
import { choose, descentOf, haul, places, rosterOf, round, rounds, viewOf } from './descents.ts';
import { move, overSeeds, shoot, wait } from './hunts.ts';

const supplies = (match) => ({ oil: viewOf(match).descent.oil, arrows: viewOf(match).arrows });
const senses = (match) => viewOf(match).hunters.map((hunter) => hunter.senses.join('+'));
const noteOn = (match, room) => viewOf(match).notes.find((note) => note.room === room);
const reseat = (match, team, returning?) => wumpus.reseat(match, rosterOf(team), 0, returning);

describe('oil and arrows', () => {
  const loot = [
    { room: 2, kind: 'oil', amount: 3 },
    { room: 5, kind: 'arrows', amount: 1 },
  ];

  test.each([
    ['a round burns one', [], { oil: 9, arrows: 4 }],
    ['a flask is taken once', [move(2), move(2)], { oil: 12, arrows: 4 }],
    ['an arrow joins the quiver', [move(5)], { oil: 9, arrows: 5 }],
    ['every chosen shot is spent', [shoot(8), shoot(2)], { oil: 9, arrows: 2 }],
  ])('%s', (_, choices, left) => {
    expect(supplies(round(descentOf({ loot }), ...choices))).toEqual(left);
  });

  test.each([
    ['the last oil burns', { oil: 1 }, [wait], 'no-light'],
    ['a flask is found as it does', { oil: 1, loot }, [move(2)], null],
    ['the last oil lights the winning shots', { oil: 1, depth: 3, quarry: [2] }, [shoot(2), shoot(2)], 'won'],
    ['the last arrow misses', { arrows: 1 }, [shoot(8)], 'no-arrows'],
    ['it misses while another lies in the cave', { arrows: 1, loot }, [shoot(8)], null],
    ['one arrow is left for the last wumpus', { arrows: 2, depth: 3 }, [shoot(8)], 'no-arrows'],
  ])('%s', (_, cave, choices, result) => {
    expect(round(descentOf(cave), ...choices).hunt.result).toBe(result);
  });

  test.each([
    [['p', 'pppp'], 23, 14, [9]],
    [['ppp', 'pppp'], 10, 8, [2]],
    [['ppp', 'pppp'], 1, 1, []],
    [['ppp', 'pppp', 'ppp', 'pppp'], 10, 8, [2]],
    [['ppb', 'ppp', 'pp', 'pp-p'], 10, 10, []],
    [['pppp', 'p'], 10, 10, []],
  ])('a team that goes through %j with %i oil is left with %i', ([team, ...later], oil, left, logged) => {
    const { descent, log } = viewOf(later.reduce((match, next) => reseat(match, next), descentOf({ team, oil })));
    expect([descent.oil, log.flatMap((entry) => (entry.type === 'rationed' ? entry.oil : []))]).toEqual([left, logged]);
  });

  test('with an empty quiver a shot is refused, and a pit is as deep', () => {
    const match = descentOf({ arrows: 0, loot, pit: [8] });
    expect(wumpus.act(match, 'player1', shoot(2), 0)).toMatchObject({ code: 'quiver-empty' });
    expect(places(round(match, move(8)))).toBe('(8) 1 1');
  });

  test('choices are counted for those who can act, and no choice is a wait', () => {
    const match = rounds(descentOf({ team: 'pppa', pit: [2] }), [move(2), wait], [null, move(5), move(8)]);
    expect(viewOf(match).descent).toMatchObject({ choices: 5, waits: 2 });
  });
});

describe('senses', () => {
  test.each([
    ['p', ['quarry+pit+bats']],
    ['pp', ['pit+bats', 'quarry']],
    ['ppp', ['pit', 'quarry', 'bats']],
    ['ppppp', ['pit', 'quarry', 'bats', 'pit', 'quarry']],
    ['pap', ['quarry+pit', '', 'bats']],
  ])('%s are dealt %j', (team, dealt) => {
    expect(senses(descentOf({ team }))).toEqual(dealt);
  });

  test('are lent while someone is away, given back, and passed on to a newcomer', () => {
    const away = reseat(descentOf(), 'paa');
    expect(senses(away)).toEqual(['quarry+pit+bats', '', '']);
    expect(senses(reseat(away, 'ppp'))).toEqual(['pit', 'quarry', 'bats']);
    expect(senses(reseat(reseat(away, 'p-p'), 'p-pp'))).toEqual(['pit', 'bats', 'quarry']);
  });

  test('each of three hunters has each sense in one of the caves', () => {
    expect([1, 2, 3].map((depth) => senses(descentOf({ depth }))[0])).toEqual(['pit', 'quarry', 'bats']);
  });

  test('a room is known a sense at a time, and the odds use only what was sensed', () => {
    const felt = round(descentOf({ quarry: [3], pit: [10, 13], bats: [16, 17] }), move(2));
    expect(noteOn(felt, 2)).toMatchObject({ warnings: ['pit'], stale: ['quarry', 'bats'] });
    expect(viewOf(felt).odds[2].quarry).toBeLessThan(10);
    const smelt = round(felt, move(1), move(2));
    expect(noteOn(smelt, 2)).toMatchObject({ warnings: ['quarry', 'pit'], stale: ['bats'] });
    expect(viewOf(smelt).odds[2].quarry).toBe(50);
  });

  test('caves that differ in what the visitors cannot sense look the same', () => {
    const seen = (dangers) => viewOf(round(descentOf(dangers), move(2), move(5), move(8)));
    expect(seen({ quarry: [3], pit: [4, 7], bats: [6, 10] })).toEqual(
      seen({ quarry: [20], pit: [13, 16], bats: [17, 19] }),
    );
  });
});

describe('the fallen', () => {
  const fallen = (team = 'ppp') => round(descentOf({ team, pit: [2] }), move(2));

  test.each([
    ['is hauled to a teammate for one oil', [[null, haul(2)]], '1 1 1', 7],
    ['costs no more if two haul', [[null, haul(2), haul(2)]], '1 1 1', 7],
    ['is still down after two rounds', [[], []], '(2) 1 1', 7],
    ['climbs out after three, for three oil', [[], [], []], '1 1 1', 3],
    ['climbs out at once when the others fall too', [[null, move(2), move(2)]], '1 (2) (2)', 5],
  ])('a hunter in a pit %s', (_, choices, where, oil) => {
    const match = rounds(fallen(), ...choices);
    expect([places(match), supplies(match).oil]).toEqual([where, oil]);
  });

  test('the view counts down to the climb', () => {
    const counts = [[], [[]], [[], []]].map((waits) => viewOf(rounds(fallen(), ...waits)).hunters[0].climbsIn);
    expect(counts).toEqual([3, 2, 1]);
  });

  test('a lone hunter pays and plays on', () => {
    expect([places(fallen('p')), supplies(fallen('p')).oil]).toEqual(['1', 6]);
  });

  test('a haul needs someone fallen, next door, in a descent', () => {
    const apart = round(fallen(), null, move(5));
    const classic = wumpus.setup(wumpus.options.parse({}), rosterOf('pp'), 1);
    const codes = [
      wumpus.act(apart, 'player2', haul(2), 0),
      wumpus.act(apart, 'player3', haul(5), 0),
      wumpus.act(classic, 'player1', haul(2), 0),
    ];
    expect(codes.map(({ code }) => code)).toEqual(['no-tunnel', 'nobody-to-haul', 'nobody-to-haul']);
  });

  test.each(['p--', 'paa'])('nobody is waited for when the roster becomes %s, and the round frees them', (team) => {
    const left = reseat(fallen(), team);
    expect(wumpus.next(left)).toMatchObject({ wakeAt: 0, waitingFor: [] });
    expect(viewOf(round(left))).toMatchObject({
      result: null,
      hunters: expect.arrayContaining([expect.objectContaining({ seat: 'player1', alive: true })]),
    });
  });

  test('one who leaves is still down on returning, unless the team has gone deeper', () => {
    const match = round(descentOf({ pit: [2], quarry: [5] }), move(2));
    const [returning, without] = [{ player1: wumpus.progress(match, 'player1') }, reseat(match, '-pp')];
    expect(places(reseat(without, 'ppp', returning))).toBe('(2) 1 1');
    expect(viewOf(reseat(without, 'ppp', returning)).hunters[0].climbsIn).toBe(3);
    expect(places(reseat(round(without, null, shoot(5)), 'ppp', returning))).toBe('1 1 1');
  });
});

describe('the way down', () => {
  test('a hit takes everyone to a new map, on their feet, with more time to choose', () => {
    const marked = choose(descentOf({ quarry: [5], pit: [2] }), 'player1', { type: 'mark', room: 2, mark: 'pit' });
    const match = rounds(marked, [move(2), move(8)], [null, null, shoot(5)]);
    expect(places(match)).toBe('1 1 1');
    expect(viewOf(match)).toMatchObject({
      result: null,
      descent: { depth: 2 },
      marks: [],
      notes: [{ room: 1 }],
      deadline: 20_000,
    });
    expect(viewOf(round(match)).deadline).toBe(15_000);
  });

  test.each([
    ['one arrow', 'ppp', [shoot(2)], null],
    ['two arrows', 'ppp', [shoot(2), null, shoot(2, 3)], 'won'],
    ['a hit and a miss', 'ppp', [shoot(2), shoot(5)], null],
    ['a lone hunter’s arrow', 'p', [shoot(2)], 'won'],
    ['the arrow of the only one who is not away', 'paa', [shoot(2)], 'won'],
  ])('the last wumpus and %s', (_, team, choices, result) => {
    expect(round(descentOf({ team, depth: 3, quarry: [2] }), ...choices).hunt.result).toBe(result);
  });

  test('a teammate’s fall does not make one arrow enough', () => {
    const match = round(descentOf({ team: 'pp', depth: 3, quarry: [2], pit: [5] }), null, move(5));
    expect([viewOf(match).descent.hitsNeeded, round(match, shoot(2)).hunt.result]).toEqual([2, null]);
  });

  test.each([
    ['p', 1, null, 'won'],
    ['pa', 1, null, 'won'],
    ['p', 2, null, 'no-arrows'],
  ])('when %s with %i arrows becomes a pair, a wait gives %s and one hit %s', (team, arrows, waited, shot) => {
    const pair = reseat(descentOf({ team, depth: 3, quarry: [2], arrows }), 'pp');
    expect([round(pair).hunt.result, round(pair, shoot(2)).hunt.result]).toEqual([waited, shot]);
  });

  test('a team that reaches the last cave with one arrow in all has lost', () => {
    expect(round(descentOf({ depth: 2, quarry: [2], arrows: 2 }), shoot(2)).hunt.result).toBe('no-arrows');
  });

  test('the last wumpus takes a tunnel every second round, or when shot at, and leaves tracks', () => {
    const after = (...all) => overSeeds(30, (seed) => rounds(descentOf({ depth: 3, seed }), ...all));
    const lairs = (matches) => [...new Set(matches.map(({ hunt }) => hunt.placement.quarry[0]))].sort();
    expect([lairs(after([])), lairs(after([], [])), lairs(after([shoot(2)]))]).toEqual([
      [20],
      [13, 16, 19],
      [13, 16, 19],
    ]);
    const { descent, odds } = viewOf(after([], [])[0]);
    expect([descent.tracks, odds.filter(({ quarry }) => quarry).map(({ room }) => room)]).toEqual([20, [13, 16, 19]]);
  });

  test.each([
    [{ depth: 3, quarry: [2] }, [shoot(2), shoot(2)], { rank: 1, score: 300 + 2 * 20 + 9 * 10 }],
    [{ depth: 3, oil: 1 }, [], { rank: 2, score: 200 }],
    [{ oil: 1 }, [], { rank: 2, score: 0 }],
  ])('%j is scored', (cave, choices, standing) => {
    expect(wumpus.outcome(round(descentOf(cave), ...choices)).standings).toMatchObject(Array(3).fill(standing));
  });
});
