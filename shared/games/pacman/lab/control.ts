/** How the inputs of a seat's holder become its move in a turn. */
import type { MatchTime, Player, Roster, SeatId } from '../../../game.ts';
import { ghostStep, pacmanStep, type Rows } from '../maze.ts';
import { PACMAN } from '../seats.ts';
import { chosenMove, type Steering, withHeld } from '../steering.ts';
import type { Actor, Move, PacmanInput } from '../view.ts';

export type Control = Steering & {
  readonly seat: SeatId;
  readonly kind: Player['kind'];
  readonly away: boolean;
  /** Whether the latest input was a `steer`. Unlike `wish`, it is not cleared by a death. */
  readonly steering: boolean;
};

/** Keeps `previous` if the holder's kind and presence are unchanged. Otherwise its pending input is dropped. */
export function controlFor(seat: SeatId, roster: Roster, previous?: Control): Control {
  const { kind, away } = roster.find((player) => player.seat === seat) ?? { kind: 'bot', away: false };
  if (previous?.kind === kind && previous.away === away) return previous;
  return { seat, kind, away, steering: false, wish: null, move: null };
}

export function withInput(control: Control, input: PacmanInput, now: MatchTime): Control {
  if (input.type === 'steer' && input.seq !== undefined) return withHeld({ ...control, steering: true }, input, now);
  const { seat, kind, away } = control;
  return input.type === 'steer'
    ? { seat, kind, away, steering: true, wish: input.direction, move: null }
    : { seat, kind, away, steering: false, wish: null, move: input.direction };
}

/** Bots, including stand-ins for absent players, are asked when the turn is due, and answer at once. */
export function needsMove(control: Control): boolean {
  return control.move === null && (control.kind === 'bot' || control.away || blocksTurn(control));
}

export function blocksTurn(control: Control): boolean {
  return control.kind === 'program' && !control.away && !control.steering && control.move === null;
}

export function moveOf(rows: Rows, actor: Actor, control: Control | undefined): Move {
  return control ? chosenMove(rows, actor, control, actor.seat === PACMAN ? pacmanStep : ghostStep) : actor.direction;
}

export function forNextTurn(control: Control, afterDeath: boolean): Control {
  const { seat, kind, away, steering } = control;
  if (afterDeath) return { seat, kind, away, steering, wish: null, move: null };
  return control.move === null ? control : { ...control, move: null };
}
