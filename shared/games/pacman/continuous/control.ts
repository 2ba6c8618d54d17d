/** Input handling and step scheduling for `arcade` and `versus`. A step never waits for an input. */
import type { MatchTime, Next, SeatId } from '../../../game.ts';
import type { Refusal } from '../../../refusal.ts';
import type { StepFunction } from '../maze.ts';
import { refuse } from '../refusals.ts';
import { chosenMove, releaseHeld, withHeld } from '../steering.ts';
import type { PacmanInput } from '../view.ts';
import { type Body, bodyOf, type ContinuousMatch, withBody } from './state.ts';

/** Input from a queued player is ignored, not refused, because it may have been sent just before they were caught. */
export function act<State extends ContinuousMatch>(
  match: State,
  seat: SeatId,
  input: PacmanInput,
  now: MatchTime,
): State | Refusal {
  if (input.type === 'move' && input.turn !== match.turn) {
    return refuse('wrong-turn', { sent: input.turn, turn: match.turn });
  }
  const body = bodyOf(match, seat);
  if (!body) return match;
  if (input.type === 'steer' && input.seq !== undefined) return withBody(match, withHeld(body, input, now));
  const { ack: _ack, held: _held, ...plain } = body;
  return input.type === 'steer'
    ? withBody(match, { ...plain, wish: input.direction, move: null })
    : withBody(match, { ...plain, wish: null, move: input.direction });
}

export function next({ bodies, driven }: ContinuousMatch): Next {
  if (bodies.length === 0) return { waitingFor: [], realTime: true };
  const wakeAt = Math.min(...bodies.map((body) => body.due));
  const owing = bodies.filter(({ seat, due, move }) => due === wakeAt && move === null && driven.includes(seat));
  return { wakeAt, waitingFor: owing.map((body) => body.seat), realTime: true };
}

/** `body` after its next step, which takes `ms`. */
export function stepped({ rows, now }: ContinuousMatch, before: Body, step: StepFunction, ms: number): Body {
  const body = releaseHeld(before, now);
  const direction = chosenMove(rows, body, body, step);
  const { row, col } = step(rows, body, direction);
  return { ...body, row, col, direction, movedAt: now, step: ms, due: now + ms, move: null };
}
