import type { Cell, Move } from '../../../shared/games/pacman/view.ts';

export type MazeRows = readonly string[];

export { DIRECTIONS } from '../../kit/directions.ts';

export const OFFSETS: Readonly<Record<Move, Cell>> = {
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  none: { row: 0, col: 0 },
};

export function sizeOf(maze: MazeRows): { rows: number; cols: number } {
  return { rows: maze.length, cols: maze[0]?.length ?? 0 };
}

/** The cells that hold `tile`, in reading order. */
export function cellsOf(maze: MazeRows, tile: string): Cell[] {
  const cells: Cell[] = [];
  maze.forEach((line, row) => {
    for (let col = line.indexOf(tile); col >= 0; col = line.indexOf(tile, col + 1)) cells.push({ row, col });
  });
  return cells;
}

/** Returns the position `distance` cells from `cell`. The result may be fractional. */
export function shifted(cell: Cell, move: Move, distance = 1): Cell {
  return { row: cell.row + OFFSETS[move].row * distance, col: cell.col + OFFSETS[move].col * distance };
}
