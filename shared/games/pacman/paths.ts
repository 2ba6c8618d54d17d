/** The maze as a graph of numbered cells, and breadth-first search over it. */
import { Distances, type Links, type Spot } from './distances.ts';
import {
  cellsWith,
  DIRECTIONS,
  ghostStep,
  isPellet,
  pacmanStep,
  type Rows,
  type Step,
  tileAt,
  widthOf,
} from './maze.ts';
import type { Cell } from './view.ts';

export interface Paths {
  readonly pacman: Links;
  readonly ghost: Links;
  /** A ghost's distance to the nearest cell that Pacman can reach. It is above 0 in the ghost house and its door. */
  readonly toOutside: Distances;
}

/** How many graphs are cached for matches to share. */
const KEPT_MAZES = 16;

const byRows = new WeakMap<Rows, Paths>();
const kept: { readonly rows: Rows; readonly paths: Paths }[] = [];
const pelletCounts = new WeakMap<Rows, number>();

export function spotOf(rows: Rows, cell: Cell): Spot {
  return cell.row * widthOf(rows) + cell.col;
}

/** The graph depends on the walls and not on the pellets, so it is built once per maze. */
export function pathsOf(rows: Rows): Paths {
  const known = byRows.get(rows);
  if (known) return known;
  const paths = kept.find((maze) => sameWalls(maze.rows, rows))?.paths ?? keep(rows, findPaths(rows));
  byRows.set(rows, paths);
  return paths;
}

function keep(rows: Rows, paths: Paths): Paths {
  if (kept.push({ rows, paths }) > KEPT_MAZES) kept.shift();
  return paths;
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
  const { toOutside } = pathsOf(rows);
  return cellsWith(rows, 'oO').filter((pellet) => toOutside.at(spotOf(rows, pellet)) > 0);
}

export function reachablePellets(rows: Rows): number {
  const known = pelletCounts.get(rows);
  if (known !== undefined) return known;
  const { toOutside } = pathsOf(rows);
  const count = [...rows.join('')].filter((tile, spot) => isPellet(tile) && toOutside.at(spot) === 0).length;
  pelletCounts.set(rows, count);
  return count;
}

function findPaths(rows: Rows): Paths {
  const pacman = link(rows, pacmanStep);
  const ghost = link(rows, ghostStep);
  const fromStart = new Distances(pacman, [rows.join('').indexOf('P')]);
  return { pacman, ghost, toOutside: new Distances(ghost, fromStart.reached) };
}

function link(rows: Rows, step: Step): Links {
  const width = widthOf(rows);
  return Array.from({ length: rows.length * width }, (_, spot) => {
    const cell = { row: Math.floor(spot / width), col: spot % width };
    if (tileAt(rows, cell) === '#') return [];
    return DIRECTIONS.map((direction) => spotOf(rows, step(rows, cell, direction))).filter((next) => next !== spot);
  });
}
