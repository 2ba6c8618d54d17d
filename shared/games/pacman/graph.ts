/** The maze as a graph of numbered cells, and breadth-first search over it. */
import {
  cellsWith,
  DIRECTIONS,
  ghostStep,
  isPellet,
  pacmanStep,
  type Rows,
  type StepFunction,
  tileAt,
  widthOf,
} from './maze.ts';
import type { Cell } from './view.ts';

/** `row * width + col`. */
export type CellIndex = number;

/** For each cell, the cells that are one step away. */
export type Adjacency = readonly (readonly CellIndex[])[];

/** Further than any path in the largest maze. */
export const UNREACHABLE = 0x7fff;

/** A scratch buffer shared by all searches, to avoid allocation. */
const queue = new Int16Array(UNREACHABLE);

const EXITS = DIRECTIONS.length;
const exitTables = new WeakMap<Adjacency, Int16Array>();

/** The distance from the nearest source to every cell within `range`, by breadth-first search. */
export class Distances {
  /** The cells that were reached, nearest first. */
  readonly reached: Int16Array;
  readonly #steps: Int16Array;

  constructor(links: Adjacency, sources: Iterable<CellIndex>, range = UNREACHABLE) {
    const steps = new Int16Array(links.length).fill(UNREACHABLE);
    const exits = exitsOf(links);
    let queued = 0;
    for (const source of sources) {
      if (steps[source] === UNREACHABLE) queue[queued++] = source;
      steps[source] = 0;
    }
    for (let done = 0; done < queued; done++) {
      const cellIndex = queue[done] ?? 0;
      const further = (steps[cellIndex] ?? 0) + 1;
      if (further > range) break;
      for (let exit = cellIndex * EXITS; exit < (cellIndex + 1) * EXITS; exit++) {
        const next = exits[exit] ?? cellIndex;
        if (steps[next] !== UNREACHABLE) continue;
        steps[next] = further;
        queue[queued++] = next;
      }
    }
    this.#steps = steps;
    this.reached = queue.slice(0, queued);
  }

  at(cellIndex: CellIndex): number {
    return this.#steps[cellIndex] ?? UNREACHABLE;
  }
}

/** The adjacency lists as one flat array, for CPU cache locality. A blocked exit points back at its own cell. */
function exitsOf(links: Adjacency): Int16Array {
  const known = exitTables.get(links);
  if (known) return known;
  const exits = new Int16Array(links.length * EXITS);
  links.forEach((neighbours, cellIndex) => {
    for (let exit = 0; exit < EXITS; exit++) exits[cellIndex * EXITS + exit] = neighbours[exit] ?? cellIndex;
  });
  exitTables.set(links, exits);
  return exits;
}

export interface MazeGraph {
  readonly pacman: Adjacency;
  readonly ghost: Adjacency;
  /** A ghost's distance to the nearest cell that Pacman can reach. It is above 0 in the ghost house and its door. */
  readonly toOutside: Distances;
}

/** How many graphs are cached for matches to share. */
const KEPT_MAZES = 16;

const byRows = new WeakMap<Rows, MazeGraph>();
const kept: { readonly rows: Rows; readonly graph: MazeGraph }[] = [];
const pelletCounts = new WeakMap<Rows, number>();

export function toCellIndex(rows: Rows, cell: Cell): CellIndex {
  return cell.row * widthOf(rows) + cell.col;
}

/** The graph depends on the walls and not on the pellets, so it is built once per maze. */
export function graphOf(rows: Rows): MazeGraph {
  const known = byRows.get(rows);
  if (known) return known;
  const graph = kept.find((maze) => sameWalls(maze.rows, rows))?.graph ?? keep(rows, buildGraph(rows));
  byRows.set(rows, graph);
  return graph;
}

function keep(rows: Rows, graph: MazeGraph): MazeGraph {
  if (kept.push({ rows, graph }) > KEPT_MAZES) kept.shift();
  return graph;
}

function sameWalls(one: Rows, other: Rows): boolean {
  return one.length === other.length && one.every((text, row) => sameButForPellets(text, other[row] ?? ''));
}

function sameButForPellets(one: string, other: string): boolean {
  if (one === other) return true;
  const isFloor = (tile: string): boolean => tile === '.' || isPellet(tile);
  for (let col = 0; col < one.length; col++) {
    if (one[col] !== other[col] && !(isFloor(one.charAt(col)) && isFloor(other.charAt(col)))) return false;
  }
  return one.length === other.length;
}

export function unreachablePellets(rows: Rows): Cell[] {
  const { toOutside } = graphOf(rows);
  return cellsWith(rows, 'oO').filter((pellet) => toOutside.at(toCellIndex(rows, pellet)) > 0);
}

export function reachablePellets(rows: Rows): number {
  const known = pelletCounts.get(rows);
  if (known !== undefined) return known;
  const { toOutside } = graphOf(rows);
  const count = [...rows.join('')].filter((tile, cellIndex) => isPellet(tile) && toOutside.at(cellIndex) === 0).length;
  pelletCounts.set(rows, count);
  return count;
}

function buildGraph(rows: Rows): MazeGraph {
  const pacman = link(rows, pacmanStep);
  const ghost = link(rows, ghostStep);
  const fromStart = new Distances(pacman, [rows.join('').indexOf('P')]);
  return { pacman, ghost, toOutside: new Distances(ghost, fromStart.reached) };
}

function link(rows: Rows, step: StepFunction): Adjacency {
  const width = widthOf(rows);
  return Array.from({ length: rows.length * width }, (_, cellIndex) => {
    const cell = { row: Math.floor(cellIndex / width), col: cellIndex % width };
    if (tileAt(rows, cell) === '#') return [];
    return DIRECTIONS.map((direction) => toCellIndex(rows, step(rows, cell, direction))).filter(
      (next) => next !== cellIndex,
    );
  });
}
