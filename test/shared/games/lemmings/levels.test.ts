import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../../shared/games/lemmings/levels/built-in.ts';
import { dealingOrder, handsOf } from '../../../../shared/games/lemmings/rescue/crew.ts';
import { hintFor } from '../../../../shared/games/lemmings/rescue/hint.ts';
import { newWorld } from '../../../../shared/games/lemmings/rescue/world.ts';
import { SKILLS } from '../../../../shared/games/lemmings/view.ts';
import { levelOf, solve } from './solve.ts';

const kindsOf = (solution) => [...new Set(solution.map(({ skill }) => skill))];

test('there are twenty, with a lesson for each skill first, and at least six that take three skills or more', () => {
  expect(new Set(LEVELS.map(({ id }) => id)).size).toBe(20);
  expect(new Set(LEVELS.slice(0, 8).flatMap(({ solution }) => kindsOf(solution)))).toEqual(new Set(SKILLS));
  expect(LEVELS.filter(({ solution }) => kindsOf(solution).length >= 3).length).toBeGreaterThanOrEqual(6);
});

describe.each(LEVELS)('$id', ({ text, solution }) => {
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
      const hands = handsOf(newWorld(level), dealingOrder(level.terms.skills, solution), roster);
      expect(hands.filter(({ skills }) => SKILLS.every((skill) => skills[skill] >= needs(skill)))).toEqual([]);
      const dealt = SKILLS.map((skill) => hands.reduce((sum, { skills }) => sum + skills[skill], 0));
      expect(dealt).toEqual(SKILLS.map((skill) => level.terms.skills[skill]));
    }
  });
});
