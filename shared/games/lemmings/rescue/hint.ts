import { jobOf, type SolutionStep } from '../view.ts';
import type { World } from './world.ts';

/** A skill assigned within this many cells of a solution step counts as that step. */
const NEAR = 6;

/** The first solution step that the team has not taken, in any order, and still has the skill for. */
export function nextStep(
  solution: readonly SolutionStep[],
  { gifts, tokens }: Pick<World, 'gifts' | 'tokens'>,
): SolutionStep | undefined {
  let left = solution;
  for (const gift of gifts) {
    // Position is irrelevant for a skill that does not start a job at once.
    const distance = (step: SolutionStep): number =>
      jobOf(gift.skill) ? Math.hypot(step.row - gift.row, step.col - gift.col) : 0;
    const [taken] = left
      .filter((step) => step.skill === gift.skill && distance(step) <= NEAR)
      .sort((one, other) => distance(one) - distance(other));
    left = left.filter((step) => step !== taken);
  }
  return left.find(({ skill }) => tokens[skill].length > 0);
}
