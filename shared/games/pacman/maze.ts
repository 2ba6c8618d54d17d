/** Maze geometry and movement, for all rule sets. */
import type { Cell, Direction, Move } from './view.ts';

export type Rows = readonly string[];

export type Maze = {
  /** All of one width, and made of `.#oODHP`. */
  readonly rows: Rows;
  readonly start: Cell;
  /** In reading order. They are `H` in the rows, except in a `.lay` maze, where they are plain floor. */
  readonly homes: readonly Cell[];
};

/** Where a move leads, or `from` itself if it is blocked. */
export type StepFunction = (rows: Rows, from: Cell, move: Move) => Cell;

/** In the order in which the arcade's ghosts break ties. */
export const DIRECTIONS: readonly Direction[] = ['up', 'left', 'down', 'right'];
export const MOVES: readonly Move[] = [...DIRECTIONS, 'none'];
export const OPPOSITE: Readonly<Record<Move, Move>> = {
  up: 'down',
  left: 'right',
  down: 'up',
  right: 'left',
  none: 'none',
};

const OFFSETS: Readonly<Record<Move, Cell>> = {
  up: { row: -1, col: 0 },
  left: { row: 0, col: -1 },
  down: { row: 1, col: 0 },
  right: { row: 0, col: 1 },
  none: { row: 0, col: 0 },
};

export function widthOf(rows: Rows): number {
  return rows[0]?.length ?? 0;
}

/** Cells outside the maze are walls. */
export function tileAt(rows: Rows, cell: Cell): string {
  return rows[cell.row]?.[cell.col] ?? '#';
}

export function isPellet(tile: string): boolean {
  return tile === 'o' || tile === 'O';
}

export function sameCell(one: Cell, other: Cell): boolean {
  return one.row === other.row && one.col === other.col;
}

/** The cells that hold any of `tiles`, in reading order. */
export function cellsWith(rows: Rows, tiles: string): Cell[] {
  return rows.flatMap((text, row) => [...text].flatMap((tile, col) => (tiles.includes(tile) ? [{ row, col }] : [])));
}

/** The other rows keep their identity. */
export function withTile(rows: Rows, { row, col }: Cell, tile: string): Rows {
  return rows.map((text, index) => (index === row ? text.slice(0, col) + tile + text.slice(col + 1) : text));
}

/** The cell `cells` away in a straight line, ignoring walls and edges. */
export function ahead(from: Cell, move: Move, cells = 1): Cell {
  const offset = OFFSETS[move];
  return { row: from.row + offset.row * cells, col: from.col + offset.col * cells };
}

export function squaredDistance(one: Cell, other: Cell): number {
  return (one.row - other.row) ** 2 + (one.col - other.col) ** 2;
}

/** Pacman wraps round the edges, and stays out of the ghosts' house. */
export function pacmanStep(rows: Rows, from: Cell, move: Move): Cell {
  return wrappingStep(rows, from, move, '#DH');
}

/** In `arcade`, ghosts use the tunnels too. */
export function wrappingGhostStep(rows: Rows, from: Cell, move: Move): Cell {
  return wrappingStep(rows, from, move, '#');
}

function wrappingStep(rows: Rows, from: Cell, move: Move, closed: string): Cell {
  const { row, col } = ahead(from, move);
  const width = widthOf(rows);
  const to = { row: (row + rows.length) % rows.length, col: (col + width) % width };
  return closed.includes(tileAt(rows, to)) ? from : to;
}

/** A ghost passes doors, but does not wrap. */
export function ghostStep(rows: Rows, from: Cell, move: Move): Cell {
  const to = ahead(from, move);
  return tileAt(rows, to) === '#' ? from : to;
}

/** For a ghost in the house that is steered against the wall with the door in it: the way along that wall to the nearest door. */
export function wayToDoor(rows: Rows, from: Cell, wish: Direction): Direction | undefined {
  if (tileAt(rows, from) !== 'H' || tileAt(rows, ahead(from, wish)) !== '#') return undefined;
  let ways = DIRECTIONS.filter((way) => way !== wish && way !== OPPOSITE[wish]);
  for (let cells = 1; ways.length > 0; cells++) {
    ways = ways.filter((way) => 'H.'.includes(tileAt(rows, ahead(from, way, cells))));
    const found = ways.find((way) => tileAt(rows, ahead(ahead(from, way, cells), wish)) === 'D');
    if (found) return found;
  }
  return undefined;
}
