import { jobOf, type Lemming, type Level, type SolutionStep, TICKS_PER_SECOND, whyCannotAssign } from '../view.ts';
import { statusOf, tickWorld, type World } from './world.ts';

/** A skill assigned within this many cells of a solution step counts as that step. */
const NEAR = 6;

/** Longer than any built-in solution waits between two steps. */
const LOOK_AHEAD_TICKS = 100 * TICKS_PER_SECOND;

/**
 * The next step, if a lemming will come to it when play goes on. Otherwise the team must `rewind`, or has only to `wait`
 * because no step is left.
 */
export function hintFor(solution: readonly SolutionStep[], now: World, level: Level): SolutionStep | 'rewind' | 'wait' {
  if (solution.length === 0) return 'wait';
  const step = nextStep(solution, now);
  let world = now;
  while (statusOf(world, level) === 'going' && world.turn < now.turn + LOOK_AHEAD_TICKS) {
    if (step && world.lemmings.some((lemming) => canTake(lemming, step))) return step;
    world = tickWorld(world, level);
  }
  return statusOf(world, level) === 'won' ? 'wait' : 'rewind';
}

/** The ring that marks a step also covers the cells beside it. */
function canTake(lemming: Lemming, { skill, row, col, direction = lemming.direction }: SolutionStep): boolean {
  const inRing = Math.abs(lemming.row - row) <= 1 && Math.abs(lemming.col - col) <= 1;
  return inRing && lemming.direction === direction && !whyCannotAssign(lemming, skill);
}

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
