import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { CREW_LEVELS, LEVELS, RANKS } from '../../../../shared/games/lemmings/levels/built-in.ts';
import { leewayOf } from '../../../../shared/games/lemmings/levels/trials/leeway.ts';
import { playOut } from '../../../../shared/games/lemmings/levels/trials/play.ts';
import { randomPlayer } from '../../../../shared/games/lemmings/levels/trials/random-player.ts';
import { dealingOrder, handsOf } from '../../../../shared/games/lemmings/rescue/crew.ts';
import { hintFor } from '../../../../shared/games/lemmings/rescue/hint.ts';
import { newWorld } from '../../../../shared/games/lemmings/rescue/world.ts';
import { MAP_LOOKS, SKILLS } from '../../../../shared/games/lemmings/view.ts';
import { levelOf, solve } from './solve.ts';

const kindsOf = (solution) => [...new Set(solution.map(({ skill }) => skill))];

test('there are fifty, with a lesson for each skill first, and at least six that take three skills or more', () => {
  expect(new Set(LEVELS.map(({ id }) => id)).size).toBe(50);
  expect(new Set(LEVELS.slice(0, 8).flatMap(({ solution }) => kindsOf(solution)))).toEqual(new Set(SKILLS));
  expect(LEVELS.filter(({ solution }) => kindsOf(solution).length >= 3).length).toBeGreaterThanOrEqual(6);
});

test('they come in ranks of ten, each with its own look, and fifteen are crew levels', () => {
  expect(RANKS.map(({ look, levels }) => [look, levels.length])).toEqual(MAP_LOOKS.map((look) => [look, 10]));
  expect(CREW_LEVELS).toHaveLength(15);
  expect(new Set(CREW_LEVELS)).toEqual(new Set(LEVELS.filter(({ dealing }) => dealing)));
});

test('the first twenty are as they were released, since high scores were set on them', () => {
  const digest = createHash('sha256').update(JSON.stringify(LEVELS.slice(0, 20)));
  expect(digest.digest('hex').slice(0, 16)).toBe('c9879af5438b344e');
});

const randomWins = (level, runs) =>
  Array.from({ length: runs }, (_, run) => playOut(level, randomPlayer(level, run + 1))).filter(
    ({ status }) => status === 'won',
  ).length;

test('the random player wins a level that any use of its skill wins, and spends no lemming that the goal needs', () => {
  const level = levelOf('lemmings: 4\ngoal: 4\nskills: basher 1, bomber 5, blocker 5\n\nXI..#..OX\nXXXXXXXXX');
  expect(randomWins(level, 40)).toBeGreaterThan(25);
});

test.each([
  ['mirage', [575, 587, 831, 1598]],
  ['cornice', [205, 1866, 1892, 2378]],
])('%s is lost by the random runs that win it with one step fewer or with skills to spare', (id, seeds) => {
  const level = levelOf(LEVELS.find((one) => one.id === id).text);
  expect(seeds.filter((seed) => playOut(level, randomPlayer(level, seed)).status === 'won')).toEqual([]);
});

test('leeway counts the ticks in which a builder can start and still clear a gap', () => {
  const map = (gap) =>
    [
      'lemmings: 1',
      ...Array(6).fill('.'.repeat(16)),
      'I..............O',
      `${'X'.repeat(8)}${'~'.repeat(gap)}`.padEnd(16, 'X'),
    ].join('\n');
  const leeway = (gap) => leewayOf(levelOf(map(gap)), [{ skill: 'builder', row: 6, col: 7 }], 6);
  expect([2, 5].flatMap(leeway)).toEqual([
    { early: 3, late: 0 },
    { early: 0, late: 0 },
  ]);
});

describe.each(LEVELS.slice(20))('$id', ({ text, solution }) => {
  // bench/lemmings-levels.js plays 200.
  test('is lost by 10 runs of random skills', () => {
    expect(randomWins(levelOf(text), 10)).toBe(0);
  });

  test('has no step that needs one exact tick', () => {
    expect(leewayOf(levelOf(text), solution, 1).filter(({ early, late }) => early + late === 0)).toEqual([]);
  });
});

describe.each(LEVELS)('$id', ({ text, solution, dealing }) => {
  test('is solved by its solution', () => {
    const { status, left } = solve(text, solution);
    expect([status, left]).toEqual(['won', []]);
  });

  test('hints at each step of its solution in turn, and never says to rewind', () => {
    const level = levelOf(text);
    const hints = new Map();
    solve(text, solution, (world) => {
      if (!hints.has(world.gifts.length)) hints.set(world.gifts.length, hintFor(solution, world, level));
    });
    expect([...hints.values()]).toEqual([...hints.keys()].map((taken) => solution[taken] ?? 'wait'));
  });

  test('fails when left alone', () => {
    expect(solve(text, []).status).not.toBe('won');
  });

  test('fails when any one step of its solution is left out', () => {
    const needless = solution.filter((_, index) => solve(text, solution.toSpliced(index, 1)).status === 'won');
    expect(needless).toEqual([]);
  });

  test('is dealt so that nobody in a crew holds the whole solution', () => {
    const level = levelOf(text);
    const needs = (skill) => solution.filter((step) => step.skill === skill).length;
    for (let size = 2; size <= 12; size++) {
      const roster = Array.from({ length: size }, (_, place) => ({
        seat: `player${place + 1}`,
        kind: 'person',
        away: false,
      }));
      const hands = handsOf(newWorld(level), dealing ?? dealingOrder(level.terms.skills, solution), roster);
      expect(hands.filter(({ skills }) => SKILLS.every((skill) => skills[skill] >= needs(skill)))).toEqual([]);
      const dealt = SKILLS.map((skill) => hands.reduce((sum, { skills }) => sum + skills[skill], 0));
      expect(dealt).toEqual(SKILLS.map((skill) => level.terms.skills[skill]));
    }
  });
});
