/** How the inputs of a seat's holder become its move in a turn. */
import type { Player, Roster, SeatId } from '../../../game.ts';
import { ghostStep, pacmanStep, type Rows, sameCell, wayToDoor } from '../maze.ts';
import { PACMAN } from '../seats.ts';
import type { Actor, Direction, Move, PacmanInput } from '../view.ts';

export type Control = {
  readonly seat: SeatId;
  readonly kind: Player['kind'];
  readonly away: boolean;
  /** Whether the latest input was a `steer`. Unlike `wish`, it is not cleared by a death. */
  readonly steering: boolean;
  readonly wish: Direction | null;
  /** For this turn only. */
  readonly move: Move | null;
};

/** Keeps `previous` if the holder's kind and presence are unchanged. Otherwise its pending input is dropped. */
export function controlFor(seat: SeatId, roster: Roster, previous?: Control): Control {
  const { kind, away } = roster.find((player) => player.seat === seat) ?? { kind: 'bot', away: false };
  if (previous?.kind === kind && previous.away === away) return previous;
  return { seat, kind, away, steering: false, wish: null, move: null };
}

export function withInput({ seat, kind, away }: Control, input: PacmanInput): Control {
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

/** Without a `move`, or a `wish` that the walls allow, the actor keeps its direction. */
export function chosenMove(rows: Rows, actor: Actor, control: Control | undefined): Move {
  if (control?.move) return control.move;
  if (!control?.wish) return actor.direction;
  const toDoor = wayToDoor(rows, actor, control.wish);
  if (toDoor || control.wish === actor.direction) return toDoor ?? actor.direction;
  const step = actor.seat === PACMAN ? pacmanStep : ghostStep;
  return sameCell(step(rows, actor, control.wish), actor) ? actor.direction : control.wish;
}

export function forNextTurn(control: Control, afterDeath: boolean): Control {
  if (afterDeath) return { ...control, wish: null, move: null };
  return control.move === null ? control : { ...control, move: null };
}
