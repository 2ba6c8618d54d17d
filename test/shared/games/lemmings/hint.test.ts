import { expect, test } from 'vitest';
import { nextStep } from '../../../../shared/games/lemmings/rescue/hint.ts';

const step = (skill, col) => ({ skill, row: 5, col });
const SOLUTION = [step('climber', 2), step('builder', 10), step('builder', 40)];

test.each([
  ['is the first step at first', [], 3, 0],
  ['takes a climber as given, wherever that was', [step('climber', 30)], 3, 1],
  ['takes work near a step for that step', [step('climber', 2), step('builder', 13)], 2, 2],
  ['is not misled by a wasted skill', [step('climber', 2), step('builder', 25)], 2, 1],
  ['is not misled by another order', [step('climber', 2), step('builder', 40)], 2, 1],
  ['is none when the skill has run out', [step('climber', 2), step('builder', 25)], 0, undefined],
])('the hint %s', (_name, gifts, builders, index) => {
  const tokens = { climber: [0], builder: Array(builders).fill(0) };
  expect(nextStep(SOLUTION, { gifts, tokens })).toBe(SOLUTION[index]);
});
