/** The moments of a Pacman match that are worth showing again, in all three rule sets. */
import type { Feat, SeatId } from '../../game.ts';
import { Distances, graphOf, toCellIndex } from './graph.ts';
import { type Rows, tileAt } from './maze.ts';
import type { State } from './rule-sets.ts';
import { PACMAN } from './seats.ts';
import type { Actor, Cell, Meeting } from './view.ts';

/** A ghost within this many steps of a Pacman is on its heels. */
const CLOSE_STEPS = 4;
/** The merit of eating two, three, and four or more ghosts on one power pellet. */
const FEAST_MERITS = [0.35, 0.62, 0.88];
/** A win by more than this share of the target is not close. */
const CLOSE_MARGIN = 0.15;

const NONE: readonly Feat[] = [];

/** It runs for every tick, and so looks further only after a meeting, a power pellet or the end. */
export function feats(before: State, after: State): readonly Feat[] {
  const [was, now] = ['board' in before ? before.board : before, 'board' in after ? after.board : after];
  if (now.meetings === was.meetings && !hasTurnedTables(before, after) && !('winner' in now && now.winner)) return NONE;
  const meetings: readonly (Meeting & { pacman?: SeatId })[] = now.meetings === was.meetings ? [] : now.meetings;
  return [
    ...(hasTurnedTables(before, after) ? escapes(before, after) : []),
    ...meetings.flatMap((meeting) =>
      meeting.loser === 'pacman' ? ambush(before, meeting) : feast(meeting.pacman ?? PACMAN, now.ghostsEaten),
    ),
    ...photoFinish(before, after),
  ];
}

/** Whether a power pellet has just been eaten or, in `lab`, the last pellet. */
function hasTurnedTables(before: State, after: State): boolean {
  if (!('board' in before || 'board' in after))
    return after.frightEnds > before.frightEnds && after.frightEnds > after.now;
  if (!('board' in before && 'board' in after)) return false;
  return after.board.power > before.board.power || after.board.pelletsLeft < Math.min(before.board.pelletsLeft, 1);
}

/** The value is how many steps away the nearest ghost was. */
function escapes(before: State, after: State): Feat[] {
  const [rows, rowsAfter] = [rowsOf(before), rowsOf(after)];
  const saviours = 'board' in after && after.board.pelletsLeft === 0 ? 'oO' : 'O';
  const pacmen =
    'board' in after ? after.board.actors.slice(0, 1) : after.bodies.filter(({ role }) => role === 'pacman');
  return pacmen
    .filter((pacman) => saviours.includes(tileAt(rows, pacman)) && tileAt(rows, pacman) !== tileAt(rowsAfter, pacman))
    .flatMap((pacman) => {
      const steps = stepsOfHunters(before, pacman);
      const value = Math.max(1, Math.min(...steps));
      const merit = Math.min(1, 0.72 - 0.13 * value + 0.11 * (steps.length - 1));
      return steps.length > 0 ? [{ kind: 'escape', seat: pacman.seat, value, merit }] : [];
    });
}

/** The value is how many ghosts had closed in. */
function ambush(before: State, meeting: Meeting): Feat[] {
  const value = Math.max(1, stepsOfHunters(before, meeting).length);
  return [{ kind: 'ambush', seat: meeting.ghost, value, merit: Math.min(0.8, 0.06 + 0.12 * value) }];
}

function feast(seat: SeatId, value: number): Feat[] {
  const merit = FEAST_MERITS[Math.min(value, FEAST_MERITS.length + 1) - 2];
  return merit ? [{ kind: 'feast', seat, value, merit }] : [];
}

/** The value is the winner's lead, in points. */
function photoFinish(before: State, after: State): Feat[] {
  if (!('winner' in before && 'winner' in after) || before.winner || !after.winner) return [];
  const [first = 0, second = 0] = after.scores.map(({ points }) => points).sort((one, other) => other - one);
  const merit = 0.9 * (1 - (first - second) / (CLOSE_MARGIN * after.target));
  return merit > 0 ? [{ kind: 'photo-finish', seat: after.winner, value: first - second, merit }] : [];
}

/** The distances from `cell` of the ghosts that are close to it and able to catch. */
function stepsOfHunters(state: State, cell: Cell): number[] {
  const rows = rowsOf(state);
  const distances = new Distances(graphOf(rows).ghost, [toCellIndex(rows, cell)], CLOSE_STEPS);
  return huntersOf(state)
    .map((ghost) => distances.at(toCellIndex(rows, ghost)))
    .filter((steps) => steps <= CLOSE_STEPS);
}

function huntersOf(state: State): readonly Actor[] {
  if ('board' in state) return state.board.power > 0 ? [] : state.board.actors.slice(1);
  return state.bodies.filter((body) => body.role === 'ghost' && body.state === 'normal');
}

function rowsOf(state: State): Rows {
  return 'board' in state ? state.board.rows : state.rows;
}
