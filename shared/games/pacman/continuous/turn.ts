/** A turn of `arcade` or `versus`: each actor that is due takes a step, and its collisions are resolved. */
import type { MatchTime, SeatId } from '../../../game.ts';
import { sameCell } from '../maze.ts';
import { GHOST_POINTS } from '../points.ts';
import type { ContinuousMeeting } from '../view.ts';
import { endFright } from './eating.ts';
import { type Body, bodyOf, type ContinuousMatch, hasMoved } from './state.ts';

/** The hooks in which the two rule sets differ. */
export interface ContinuousRules<State extends ContinuousMatch> {
  /** For the ghost that catches a Pacman. */
  readonly catchPoints: number;
  movePacman(match: State, pacman: Body): State;
  moveGhost(match: State, ghost: Body): State;
  award(match: State, points: number, seat: SeatId): State;
  /** These two are called after a meeting's points have been awarded. */
  ghostEaten(match: State, ghost: Body): State;
  pacmanCaught(match: State, pacman: Body, ghost: Body): State;
  isOver(match: State): boolean;
}

/** Actors step one at a time, Pacmen first, so that two cannot swap cells without meeting. */
export function playTurn<State extends ContinuousMatch>(
  rules: ContinuousRules<State>,
  before: State,
  now: MatchTime,
): State {
  const meetings = before.meetings.length > 0 ? [] : before.meetings;
  const opened: State = { ...endFright(before, now), turn: before.turn + 1, now, meetings };
  return before.bodies.reduce((match, { seat }) => {
    const body = bodyOf(match, seat);
    if (!body || body.due > now || rules.isOver(match)) return match;
    return meetAll(rules, body.role === 'pacman' ? rules.movePacman(match, body) : rules.moveGhost(match, body), seat);
  }, opened);
}

/** Resolves a meeting with each opponent in the cell of `mover`. Each is rechecked, as a meeting can move actors. */
function meetAll<State extends ContinuousMatch>(rules: ContinuousRules<State>, before: State, mover: SeatId): State {
  const arrived = bodyOf(before, mover);
  const opponents = before.bodies.filter((body) => arrived && body.role !== arrived.role && sameCell(body, arrived));
  return opponents.reduce((match, { seat }) => {
    const [one, other] = [bodyOf(match, mover), bodyOf(match, seat)];
    if (!one || !other || one.role === other.role || !sameCell(one, other) || rules.isOver(match)) return match;
    const [pacman, ghost] = one.role === 'pacman' ? [one, other] : [other, one];
    return hasMoved(pacman) && ghost.state !== 'eyes' ? meet(rules, match, pacman, ghost) : match;
  }, before);
}

function meet<State extends ContinuousMatch>(
  rules: ContinuousRules<State>,
  match: State,
  pacman: Body,
  ghost: Body,
): State {
  const loser = ghost.state === 'frightened' ? 'ghost' : 'pacman';
  const points = loser === 'ghost' ? (GHOST_POINTS[match.ghostsEaten] ?? 0) : rules.catchPoints;
  const meeting: ContinuousMeeting = {
    row: pacman.row,
    col: pacman.col,
    pacman: pacman.seat,
    ghost: ghost.seat,
    loser,
    points,
  };
  const met = { ...match, meetings: [...match.meetings, meeting] };
  return loser === 'ghost'
    ? rules.ghostEaten(rules.award({ ...met, ghostsEaten: met.ghostsEaten + 1 }, points, pacman.seat), ghost)
    : rules.pacmanCaught(rules.award(met, points, ghost.seat), pacman, ghost);
}
