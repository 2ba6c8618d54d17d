/** Where everything is, part of the way through a step. */
import type { Actor, AnyView, Cell, Meeting, Move, PacmanView } from '../../../../shared/games/pacman/view.ts';
import { DIRECTIONS, type Maze, shifted, sizeOf } from '../geometry.ts';
import { progressOf, type Step } from './timeline.ts';

/** An actor between cells. In a tunnel it is up to half a cell off the board. */
export interface Pose extends Actor {
  readonly moving: boolean;
}

export interface StepSample {
  /** The view whose pellets and power are on show. */
  readonly view: PacmanView;
  readonly poses: readonly Pose[];
  /** After a death Pacman is gone from the board, and then everyone waits at their start. */
  readonly phase: 'playing' | 'dying' | 'ready';
}

/** How far through a step Pacman's mouth closes on what is in the next cell. */
const BITE = 0.8;
/** How long Pacman takes to fold away. Whatever is left of the server's wait after a death is for getting ready. */
export const DYING_STEPS = 6;

export function deathIn(view: AnyView): Meeting | undefined {
  return view.meetings.find((meeting) => meeting.loser === 'pacman');
}

export function sampleStep(step: Step, now: number): StepSample {
  const { from, to } = step;
  const progress = progressOf(step, now);
  const died = deathIn(to) !== undefined;
  const dying = died && (to.result !== null || (from !== to && now < step.end + DYING_STEPS * to.step));
  if (progress === 1 && died && !dying) {
    return { view: to, poses: to.actors.map((actor) => ({ ...actor, moving: false })), phase: 'ready' };
  }
  return {
    view: progress < BITE ? from : to,
    poses: to.actors.map((actor, index) => poseOf(step, from.actors[index] ?? actor, actor, progress)),
    phase: progress === 1 && dying ? 'dying' : 'playing',
  };
}

function poseOf({ to }: Step, before: Actor, after: Actor, progress: number): Pose {
  const death = deathIn(to);
  // The view has those who met already sent back, so they walk to the meeting instead.
  const meeting = after.seat === 'pacman' ? death : to.meetings.find(({ ghost }) => ghost === after.seat);
  const goal = meeting ?? (death ? before : after);
  const pose = poseBetween(before, { ...after, row: goal.row, col: goal.col }, progress, to.maze);
  const stayed = goal.row === before.row && goal.col === before.col;
  return death && stayed ? { ...pose, direction: before.direction } : pose;
}

/** An actor on its way from `from`. If no single move leads from there, it has already arrived. */
export function poseBetween(from: Cell, to: Actor, progress: number, maze: Maze): Pose {
  const { seat, row, col, direction } = to;
  const way = moveBetween(from, to, direction, maze);
  if (way === 'none') return { seat, row, col, direction, moving: false };
  const place = progress < 0.5 ? shifted(from, way, progress) : shifted(to, way, progress - 1);
  return { seat, ...place, direction: way, moving: progress < 1 };
}

/** The single move that leads from one cell to the other, round the edge if need be, or `none`. */
function moveBetween(from: Cell, to: Cell, played: Move, maze: Maze): Move {
  if (from.row === to.row && from.col === to.col) return 'none';
  const { rows, cols } = sizeOf(maze);
  const leadsThere = (move: Move): boolean => {
    const { row, col } = shifted(from, move);
    return (row + rows) % rows === to.row && (col + cols) % cols === to.col;
  };
  // On a board two cells wide both ways lead there, so the move that was played comes first.
  return [played, ...DIRECTIONS].find(leadsThere) ?? 'none';
}
