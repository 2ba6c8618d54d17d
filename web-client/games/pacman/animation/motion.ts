/** Interpolates the actors' positions within one step. */
import type { Actor, AnyView, Cell, Meeting, Move, PacmanView } from '../../../../shared/games/pacman/view.ts';
import { DIRECTIONS, type MazeRows, shifted, sizeOf } from '../geometry.ts';
import { progressOf, type Step } from './timeline.ts';

/** An actor at a fractional position. In a tunnel it is up to half a cell off the board. */
export interface Pose extends Actor {
  readonly moving: boolean;
}

export interface StepSample {
  /** The view whose pellets and power are drawn. */
  readonly view: PacmanView;
  readonly poses: readonly Pose[];
  /** `dying` is Pacman's death animation. `ready` follows it, with every actor at its start. */
  readonly phase: 'playing' | 'dying' | 'ready';
}

/** The fraction of a step after which Pacman has eaten the next cell's pellet. */
const BITE = 0.8;
/** The length of the death animation. The rest of the server's pause after a death is the `ready` phase. */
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
  // In the view, actors that collided are already back at their starts, so move them to the collision instead.
  const meeting = after.seat === 'pacman' ? death : to.meetings.find(({ ghost }) => ghost === after.seat);
  const goal = meeting ?? (death ? before : after);
  const pose = poseBetween(
    before,
    goal === after ? after : { ...after, row: goal.row, col: goal.col },
    progress,
    to.maze,
  );
  const stayed = goal.row === before.row && goal.col === before.col;
  return death && stayed ? { ...pose, direction: before.direction } : pose;
}

/** Interpolates between two cells. If they are not one move apart, the actor is placed at `to`. */
export function poseBetween(from: Cell, to: Actor, progress: number, maze: MazeRows): Pose {
  const { seat, row, col, direction } = to;
  const way = moveBetween(from, to, direction, maze);
  if (way === 'none') return { seat, row, col, direction, moving: false };
  const place = progress < 0.5 ? shifted(from, way, progress) : shifted(to, way, progress - 1);
  return { seat, row: place.row, col: place.col, direction: way, moving: progress < 1 };
}

/** Returns the single move from one cell to the other, wrapping at the edges, or `none`. */
function moveBetween(from: Cell, to: Cell, played: Move, maze: MazeRows): Move {
  if (from.row === to.row && from.col === to.col) return 'none';
  const { rows, cols } = sizeOf(maze);
  const leadsThere = (move: Move): boolean => {
    const { row, col } = shifted(from, move);
    return (row + rows) % rows === to.row && (col + cols) % cols === to.col;
  };
  // On a board two cells wide both directions fit, so try the move that was played first.
  return [played, ...DIRECTIONS].find(leadsThere) ?? 'none';
}
