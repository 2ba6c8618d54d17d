/** Where an actor's next steps lead, from the walls alone. A page uses it to draw its own piece ahead of the server. */
import type { MatchTime } from '../../game.ts';
import { stepMs } from './arcade/levels.ts';
import { ghostStep, pacmanStep, type StepFunction, wrappingGhostStep } from './maze.ts';
import { PACMAN } from './seats.ts';
import { chosenMove, releaseHeld, type Steering } from './steering.ts';
import { PACMAN_STEP_MS } from './versus/state.ts';
import type { Actor, AnyView, Cell, ContinuousActor } from './view.ts';

export { isPellet, OPPOSITE, tileAt, withTile } from './maze.ts';
export type { NumberedSteer, Steering } from './steering.ts';

/** A piece takes no step that begins this long after the first, so it stops when the connection stalls. */
const HORIZON_MS = 600;

export interface PredictedStep {
  readonly from: Cell;
  readonly to: Actor;
  readonly start: MatchTime;
  readonly end: MatchTime;
}

/** When the first step that `view` does not have begins. */
export function nextStepAt(view: AnyView, actor: Actor): MatchTime {
  if (!('rules' in view)) return view.turn * view.step + (view.delay ?? 0);
  const { startsAt, movedAt, step } = actor as ContinuousActor;
  return startsAt ?? movedAt + step;
}

/** The steps of one of the view's actors that follow the view, and begin by `until`. */
export function predictSteps(view: AnyView, actor: Actor, steering: Steering, until: MatchTime): PredictedStep[] {
  const [steps, step, first] = [[] as PredictedStep[], stepFunctionOf(view, actor), nextStepAt(view, actor)];
  let [from, start, steered] = [actor, first, steering];
  while (start <= Math.min(until, first + HORIZON_MS)) {
    steered = releaseHeld(steered, start);
    const direction = chosenMove(view.maze, from, steered, step);
    const { row, col } = step(view.maze, from, direction);
    const [to, end] = [{ ...from, row, col, direction }, start + durationOf(view, from)];
    steps.push({ from, to, start, end });
    [from, start] = [to, end];
  }
  return steps;
}

function isPacman(actor: Actor): boolean {
  return ((actor as Partial<ContinuousActor>).role ?? actor.seat) === PACMAN;
}

function stepFunctionOf(view: AnyView, actor: Actor): StepFunction {
  if (isPacman(actor)) return pacmanStep;
  return 'level' in view ? wrappingGhostStep : ghostStep;
}

/** In `versus` a ghost's speed is known only from its last step, and is nearly Pacman's. */
function durationOf(view: AnyView, actor: Actor): number {
  if (!('rules' in view)) return view.step;
  const continuous = actor as ContinuousActor;
  return view.rules === 'arcade' ? stepMs(view.maze, continuous, view.level) : continuous.step || PACMAN_STEP_MS;
}
