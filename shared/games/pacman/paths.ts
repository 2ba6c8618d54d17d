/** The maze as a graph of numbered cells, for searches that must be quick. */
import { cellsWith, DIRECTIONS, ghostStep, pacmanStep, type Rows, type Step, widthOf } from './maze.ts';
import type { Cell } from './view.ts';

/** A cell's number in reading order. */
export type Spot = number;

/** For each spot, the spots that are one step away. */
export type Links = readonly (readonly Spot[])[];

export interface Paths {
  readonly pacman: Links;
  readonly ghost: Links;
  /** A ghost's steps from each spot to ground that Pacman can reach: above 0 in the house and its door. */
  readonly toOutside: Distances;
}

/** Further than any path in the largest maze. */
export const UNREACHABLE = 0x7fff;

/** How many mazes' paths are kept for matches to share. */
const KEPT_MAZES = 16;

const byRows = new WeakMap<Rows, Paths>();
const byWalls = new Map<string, Paths>();

export function spotOf(rows: Rows, cell: Cell): Spot {
  return cell.row * widthOf(rows) + cell.col;
}

/** The steps from the nearest of some spots to every other within `range`, by breadth-first search. */
export class Distances {
  /** The spots that were reached, nearest first. */
  readonly reached: readonly Spot[];
  readonly #steps: Int16Array;

  constructor(links: Links, sources: readonly Spot[], range = UNREACHABLE) {
    const steps = new Int16Array(links.length).fill(UNREACHABLE);
    const queue = [...sources];
    this.#steps = steps;
    this.reached = queue;
    for (const source of sources) steps[source] = 0;
    for (const spot of queue) {
      const further = this.at(spot) + 1;
      if (further > range) break;
      for (const next of links[spot] ?? []) {
        if (steps[next] !== UNREACHABLE) continue;
        steps[next] = further;
        queue.push(next);
      }
    }
  }

  at(spot: Spot): number {
    return this.#steps[spot] ?? UNREACHABLE;
  }
}

/** Paths depend on the walls and not on the pellets, so they are worked out once for each maze. */
export function pathsOf(rows: Rows): Paths {
  const known = byRows.get(rows);
  if (known) return known;
  const walls = rows.join('\n').replace(/[oO.]+/g, (floor) => String(floor.length));
  const paths = byWalls.get(walls) ?? findPaths(rows);
  if (byWalls.size >= KEPT_MAZES && !byWalls.has(walls)) byWalls.clear();
  byWalls.set(walls, paths);
  byRows.set(rows, paths);
  return paths;
}

export function unreachablePellets(rows: Rows): Cell[] {
  const { toOutside } = pathsOf(rows);
  return cellsWith(rows, 'oO').filter((pellet) => toOutside.at(spotOf(rows, pellet)) > 0);
}

export function reachablePellets(rows: Rows): number {
  const { toOutside } = pathsOf(rows);
  return [...rows.join('').matchAll(/[oO]/g)].filter(({ index }) => toOutside.at(index) === 0).length;
}

function findPaths(rows: Rows): Paths {
  const pacman = link(rows, pacmanStep);
  const ghost = link(rows, ghostStep);
  const fromStart = new Distances(pacman, [rows.join('').indexOf('P')]);
  const outside = [...pacman.keys()].filter((spot) => fromStart.at(spot) !== UNREACHABLE);
  return { pacman, ghost, toOutside: new Distances(ghost, outside) };
}

function link(rows: Rows, step: Step): Links {
  const width = widthOf(rows);
  return Array.from({ length: rows.length * width }, (_, spot) => {
    const cell = { row: Math.floor(spot / width), col: spot % width };
    return DIRECTIONS.map((direction) => spotOf(rows, step(rows, cell, direction))).filter((next) => next !== spot);
  });
}
