/** Changes to a maze that is being painted. Its rows have a `G` for each home that is plain floor. */
import type { Cell } from '../../../../shared/games/pacman/view.ts';
import { type MazeRows, sizeOf } from '../geometry.ts';

export const BRUSHES = ['#', '.', 'o', 'O', 'D', 'H', 'P'] as const;
export type Brush = (typeof BRUSHES)[number];

/** A wall and a cell inside it, each way. */
export const SMALLEST_SIDE = 3;

/** A playable room of pellets with a ghosts' house, to put walls in. */
export const NEW_MAZE: MazeRows = [
  '###############',
  '#OoooooooooooO#',
  '#ooooooooooooo#',
  '#ooooooooooooo#',
  '#ooooooooooooo#',
  '#oooo##D##oooo#',
  '#oooo#HHH#oooo#',
  '#oooo#####oooo#',
  '#ooooooooooooo#',
  '#ooooooPoooooo#',
  '#ooooooooooooo#',
  '#OoooooooooooO#',
  '###############',
];

/** The start is moved rather than painted. The mirror leaves it alone, since the painter is not looking there. */
export function paint(rows: MazeRows, cells: readonly Cell[], brush: Brush, mirror: boolean): MazeRows {
  const grid = rows.map((row) => [...(brush === 'P' ? row.replace('P', '.') : row)]);
  for (const { row, col } of brush === 'P' ? cells.slice(-1) : cells) {
    const line = grid[row] ?? [];
    const opposite = line.length - 1 - col;
    line[col] = brush;
    if (mirror && brush !== 'P' && line[opposite] !== 'P') line[opposite] = brush;
  }
  return grid.map((line) => line.join(''));
}

/** The last row and column stay last, so that a maze keeps its outer wall. New cells inside it have pellets. */
export function resize(rows: MazeRows, height: number, width: number): MazeRows {
  const old = sizeOf(rows);
  const from = (index: number, size: number, oldSize: number): number | undefined =>
    index === size - 1 ? oldSize - 1 : index < oldSize - 1 ? index : undefined;
  const tileAt = (row: number, col: number): string => {
    const [oldRow, oldCol] = [from(row, height, old.rows), from(col, width, old.cols)];
    const isEdge = row === 0 || col === 0 || row === height - 1 || col === width - 1;
    return rows[oldRow ?? -1]?.[oldCol ?? -1] ?? (isEdge ? '#' : 'o');
  };
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => tileAt(row, col)).join(''),
  );
}
