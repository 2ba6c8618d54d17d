/** What the bots share: an actor's legal moves, and helpers to choose among them. */
import type { Random } from '../../../random.ts';
import type { Spot } from '../distances.ts';
import { DIRECTIONS, ghostStep, OPPOSITE, pacmanStep, type Rows, type Step, sameCell } from '../maze.ts';
import { spotOf } from '../paths.ts';
import { PACMAN } from '../seats.ts';
import type { Actor, Cell, Move, PacmanView } from '../view.ts';

export interface Situation {
  readonly view: PacmanView;
  readonly self: Actor;
  readonly pacman: Actor;
  /** The moves that are not blocked. */
  readonly ways: readonly Way[];
  /** Whether the ghosts have gone from scatter to chase, or back, since this seat last moved. */
  readonly modeChanged: boolean;
  readonly random: Random;
}

export type Strategy = (situation: Situation) => Move;

export interface Way {
  readonly move: Move;
  readonly cell: Cell;
  readonly spot: Spot;
}

/** In the order of `DIRECTIONS`. */
export function waysFrom(rows: Rows, from: Cell, step: Step): Way[] {
  return DIRECTIONS.map((move) => {
    const cell = step(rows, from, move);
    return { move, cell, spot: spotOf(rows, cell) };
  }).filter((way) => !sameCell(from, way.cell));
}

/** For a ghost in `lab`, a cell with another ghost counts as blocked, because waiting for it causes jams. */
export function labWays({ maze, actors }: PacmanView, self: Actor): Way[] {
  if (self.seat === PACMAN) return waysFrom(maze, self, pacmanStep);
  const ghosts = actors.slice(1);
  return waysFrom(maze, self, ghostStep).filter((way) => !ghosts.some((ghost) => sameCell(ghost, way.cell)));
}

/** The candidates that pass the test, or all of them if none does. */
export function preferring(ways: readonly Way[], test: (way: Way) => boolean): readonly Way[] {
  const preferred = ways.filter(test);
  return preferred.length > 0 ? preferred : ways;
}

/** Excludes reversing, unless that is the only move. */
export function onward(ways: readonly Way[], self: Actor): readonly Way[] {
  return preferring(ways, (way) => way.move !== OPPOSITE[self.direction]);
}

/** The first candidate wins a tie. */
export function cheapest(ways: readonly Way[], cost: (way: Way) => number): Move {
  const costs = ways.map(cost);
  return ways[costs.indexOf(Math.min(...costs))]?.move ?? 'none';
}

export function wander(situation: Situation): Move {
  const ways = onward(situation.ways, situation.self);
  return ways.length > 0 ? situation.random.pick(ways).move : 'none';
}
