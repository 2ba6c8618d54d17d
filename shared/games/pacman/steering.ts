/** What a seat's inputs ask of its actor's next steps, in every rule set. */
import type { MatchTime } from '../../game.ts';
import { type Rows, type StepFunction, sameCell, wayToDoor } from './maze.ts';
import type { Actor, Direction, Move, Steer } from './view.ts';

/** The time that a steer names counts as no further ahead than this. */
export const MAX_HOLD_MS = 500;
/** Beyond this many, the oldest held steer is dropped. */
const MAX_HELD = 8;

export type NumberedSteer = Required<Omit<Steer, 'type'>>;

export type Steering = {
  readonly wish: Direction | null;
  /** For the next step only. */
  readonly move: Move | null;
  /** The number of the steer that `wish` is from. */
  readonly ack?: number;
  /** Numbered steers that no step has used yet, oldest first. */
  readonly held?: readonly NumberedSteer[];
};

/**
 * A page that draws its piece ahead says when each key was pressed, so that a steer that arrives early is not taken at an earlier
 * step than the page showed. One that arrives late applies to the next step, like any other, so lag gains nothing.
 */
export function withHeld<Held extends Steering>(
  steering: Held,
  { direction, seq = 0, at = 0 }: Steer,
  now: MatchTime,
): Held {
  const steer = { direction, seq, at: Math.min(at, now + MAX_HOLD_MS) };
  return { ...steering, move: null, held: [...(steering.held ?? []), steer].slice(-MAX_HELD) };
}

/** Before a step that begins at `now`: the latest steer that is due becomes the wish, and replaces all before it. */
export function releaseHeld<Held extends Steering>(steering: Held, now: MatchTime): Held {
  const { held } = steering;
  const due = held?.findLast(({ at }) => at <= now);
  if (!held || !due) return steering;
  return { ...steering, wish: due.direction, ack: due.seq, held: held.slice(held.indexOf(due) + 1) };
}

/** Without a `move`, or a `wish` that the walls allow, the actor keeps its direction. */
export function chosenMove(rows: Rows, actor: Actor, { move, wish }: Steering, step: StepFunction): Move {
  if (move) return move;
  if (!wish) return actor.direction;
  const toDoor = wayToDoor(rows, actor, wish);
  if (toDoor || wish === actor.direction) return toDoor ?? wish;
  return sameCell(step(rows, actor, wish), actor) ? actor.direction : wish;
}
