import { jobOf, type Step } from '../view.ts';
import type { World } from './world.ts';

/** Work within this many cells of a step counts as that step. */
const NEAR = 6;

/** The first step of a solution that the team has not taken, in whatever order they went about it, and still could. */
export function nextStep(
  solution: readonly Step[],
  { gifts, tokens }: Pick<World, 'gifts' | 'tokens'>,
): Step | undefined {
  let left = solution;
  for (const gift of gifts) {
    // A skill that a lemming carries until it is needed can be given anywhere.
    const distance = (step: Step): number =>
      jobOf(gift.skill) ? Math.hypot(step.row - gift.row, step.col - gift.col) : 0;
    const [taken] = left
      .filter((step) => step.skill === gift.skill && distance(step) <= NEAR)
      .sort((one, other) => distance(one) - distance(other));
    left = left.filter((step) => step !== taken);
  }
  return left.find(({ skill }) => tokens[skill].length > 0);
}
