import type { SeatId } from '../../../game.ts';
import { cellsWith, type Maze, type Rows } from '../maze.ts';
import { ghostSeat, PACMAN } from '../seats.ts';
import type { Actor, Cell, Meeting, Result } from '../view.ts';

const LIVES = 3;

export type Actors = readonly [pacman: Actor, ...ghosts: Actor[]];

/** The state of the `lab` rules, without players or timing. */
export type Board = {
  /** The current rows, without the eaten pellets. */
  readonly rows: Rows;
  readonly start: Cell;
  readonly homes: readonly Cell[];
  readonly actors: Actors;
  readonly pelletsLeft: number;
  readonly turn: number;
  readonly maxTurns: number;
  readonly score: number;
  readonly lives: number;
  /** Turns of power left, counting this one. */
  readonly power: number;
  /** Ghosts eaten since the last power pellet. */
  readonly ghostsEaten: number;
  /** Turns of this life in which the ghosts were not frightened. */
  readonly calmTurns: number;
  /** The meetings of the turn being played, or just played. */
  readonly meetings: readonly Meeting[];
  /** The ghost that took each lost life. */
  readonly catchers: readonly SeatId[];
  readonly result: Result | null;
};

export function newBoard({ rows, start, homes }: Maze, ghosts: number, maxTurns: number): Board {
  return {
    rows,
    start,
    homes,
    actors: startingActors(start, homes, ghosts),
    pelletsLeft: cellsWith(rows, 'oO').length,
    turn: 1,
    maxTurns,
    score: 0,
    lives: LIVES,
    power: 0,
    ghostsEaten: 0,
    calmTurns: 0,
    meetings: [],
    catchers: [],
    result: null,
  };
}

export function startingActors(start: Cell, homes: readonly Cell[], ghosts: number): Actors {
  const standing = (seat: SeatId, { row, col }: Cell): Actor => ({ seat, row, col, direction: 'none' });
  return [standing(PACMAN, start), ...homes.slice(0, ghosts).map((home, index) => standing(ghostSeat(index), home))];
}

/** Like `{ ...board, ...change }`, which is many times slower for an object that is copied this often. */
export function edited(board: Board, change: Partial<Omit<Board, 'start' | 'homes' | 'maxTurns'>>): Board {
  return {
    rows: change.rows ?? board.rows,
    start: board.start,
    homes: board.homes,
    actors: change.actors ?? board.actors,
    pelletsLeft: change.pelletsLeft ?? board.pelletsLeft,
    turn: change.turn ?? board.turn,
    maxTurns: board.maxTurns,
    score: change.score ?? board.score,
    lives: change.lives ?? board.lives,
    power: change.power ?? board.power,
    ghostsEaten: change.ghostsEaten ?? board.ghostsEaten,
    calmTurns: change.calmTurns ?? board.calmTurns,
    meetings: change.meetings ?? board.meetings,
    catchers: change.catchers ?? board.catchers,
    result: change.result ?? board.result,
  };
}

/** Whether the turn being played, or just played, cost a life. */
export function lostLife(board: Board): boolean {
  return board.meetings.at(-1)?.loser === 'pacman';
}
