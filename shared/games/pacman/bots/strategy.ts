/** What the bots share: an actor's legal moves, and helpers to choose among them. */
import type { Random } from '../../../random.ts';
import type { CellIndex } from '../graph.ts';
import { toCellIndex } from '../graph.ts';
import { DIRECTIONS, ghostStep, OPPOSITE, pacmanStep, type Rows, type StepFunction, sameCell } from '../maze.ts';
import { PACMAN } from '../seats.ts';
import type { Actor, Cell, Move, PacmanView } from '../view.ts';

export interface Situation {
  readonly view: PacmanView;
  readonly self: Actor;
  readonly pacman: Actor;
  /** The moves that are not blocked. */
  readonly candidates: readonly Candidate[];
  /** Whether the ghosts have gone from scatter to chase, or back, since this seat last moved. */
  readonly modeChanged: boolean;
  readonly random: Random;
}

export type Strategy = (situation: Situation) => Move;

export interface Candidate {
  readonly move: Move;
  readonly cell: Cell;
  readonly cellIndex: CellIndex;
}

/** In the order of `DIRECTIONS`. */
export function legalMoves(rows: Rows, from: Cell, step: StepFunction): Candidate[] {
  return DIRECTIONS.map((move) => {
    const cell = step(rows, from, move);
    return { move, cell, cellIndex: toCellIndex(rows, cell) };
  }).filter((candidate) => !sameCell(from, candidate.cell));
}

/** For a ghost in `lab`, a cell with another ghost counts as blocked, because waiting for it causes jams. */
export function labMoves({ maze, actors }: PacmanView, self: Actor): Candidate[] {
  if (self.seat === PACMAN) return legalMoves(maze, self, pacmanStep);
  const ghosts = actors.slice(1);
  return legalMoves(maze, self, ghostStep).filter(
    (candidate) => !ghosts.some((ghost) => sameCell(ghost, candidate.cell)),
  );
}

/** The candidates that pass the test, or all of them if none does. */
export function preferring(
  candidates: readonly Candidate[],
  test: (candidate: Candidate) => boolean,
): readonly Candidate[] {
  const preferred = candidates.filter(test);
  return preferred.length > 0 ? preferred : candidates;
}

/** Excludes reversing, unless that is the only move. */
export function onward(candidates: readonly Candidate[], self: Actor): readonly Candidate[] {
  return preferring(candidates, (candidate) => candidate.move !== OPPOSITE[self.direction]);
}

/** The first candidate wins a tie. */
export function cheapest(candidates: readonly Candidate[], cost: (candidate: Candidate) => number): Move {
  const costs = candidates.map(cost);
  return candidates[costs.indexOf(Math.min(...costs))]?.move ?? 'none';
}

export function wander(situation: Situation): Move {
  const candidates = onward(situation.candidates, situation.self);
  return candidates.length > 0 ? situation.random.pick(candidates).move : 'none';
}
