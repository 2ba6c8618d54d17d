/** A turn of `arcade` or `versus`: each actor that is due takes a step, and its collisions are resolved. */
import type { MatchTime, SeatId } from '../../../game.ts';
import { sameCell } from '../maze.ts';
import { GHOST_POINTS } from '../points.ts';
import type { Clash } from '../view.ts';
import { endFright } from './eating.ts';
import { type Body, bodyOf, type Field, hasSetOff } from './field.ts';

/** The hooks in which the two rule sets differ. */
export interface ChaseRules<State extends Field> {
  /** For the ghost that catches a Pacman. */
  readonly catchPoints: number;
  movePacman(field: State, pacman: Body): State;
  moveGhost(field: State, ghost: Body): State;
  award(field: State, points: number, seat: SeatId): State;
  /** These two are called after a meeting's points have been awarded. */
  ghostEaten(field: State, ghost: Body): State;
  pacmanCaught(field: State, pacman: Body, ghost: Body): State;
  isOver(field: State): boolean;
}

/** Actors step one at a time, Pacmen first, so that two cannot swap cells without meeting. */
export function playTurn<State extends Field>(rules: ChaseRules<State>, before: State, now: MatchTime): State {
  const meetings = before.meetings.length > 0 ? [] : before.meetings;
  const opened: State = { ...endFright(before, now), turn: before.turn + 1, now, meetings };
  return before.bodies.reduce((field, { seat }) => {
    const body = bodyOf(field, seat);
    if (!body || body.due > now || rules.isOver(field)) return field;
    return meetAll(rules, body.role === 'pacman' ? rules.movePacman(field, body) : rules.moveGhost(field, body), seat);
  }, opened);
}

/** Resolves a meeting with each opponent in the cell of `mover`. Each is rechecked, as a meeting can move actors. */
function meetAll<State extends Field>(rules: ChaseRules<State>, before: State, mover: SeatId): State {
  const arrived = bodyOf(before, mover);
  const company = before.bodies.filter((body) => arrived && body.role !== arrived.role && sameCell(body, arrived));
  return company.reduce((field, { seat }) => {
    const [one, other] = [bodyOf(field, mover), bodyOf(field, seat)];
    if (!one || !other || one.role === other.role || !sameCell(one, other) || rules.isOver(field)) return field;
    const [pacman, ghost] = one.role === 'pacman' ? [one, other] : [other, one];
    return hasSetOff(pacman) && ghost.state !== 'eyes' ? meet(rules, field, pacman, ghost) : field;
  }, before);
}

function meet<State extends Field>(rules: ChaseRules<State>, field: State, pacman: Body, ghost: Body): State {
  const loser = ghost.state === 'frightened' ? 'ghost' : 'pacman';
  const points = loser === 'ghost' ? (GHOST_POINTS[field.ghostsEaten] ?? 0) : rules.catchPoints;
  const clash: Clash = { row: pacman.row, col: pacman.col, pacman: pacman.seat, ghost: ghost.seat, loser, points };
  const met = { ...field, meetings: [...field.meetings, clash] };
  return loser === 'ghost'
    ? rules.ghostEaten(rules.award({ ...met, ghostsEaten: met.ghostsEaten + 1 }, points, pacman.seat), ghost)
    : rules.pacmanCaught(rules.award(met, points, ghost.seat), pacman, ghost);
}
