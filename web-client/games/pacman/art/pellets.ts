import type { Context2D } from '../../../kit/canvas.ts';
import type { MazeRows } from '../geometry.ts';
import { type BoardLayout, drawAt } from './board-layout.ts';
import { CREAM, disc, halo } from './shapes.ts';

const PELLET = '#ffe2b0';

/** Updates a layer from the pellets of `drawn` to those of `maze`, repainting only the cells that differ. */
export function updatePellets(context: Context2D, layout: BoardLayout, drawn: MazeRows, maze: MazeRows): void {
  // Keep pellets about a pixel wide even in a huge maze.
  const radius = Math.min(Math.max(0.12, 0.8 / layout.cell), 0.25);
  drawAt(context, layout, { row: 0, col: 0 }, () => {
    maze.forEach((line, row) => {
      if (line === drawn[row]) return;
      [...line].forEach((tile, col) => {
        if (tile === drawn[row]?.[col]) return;
        if (drawn[row]) context.clearRect(col - 0.5, row - 0.5, 1, 1);
        if (tile === 'o') disc(context, col, row, radius, PELLET);
        if (tile === 'O') disc(context, col, row, 0.28, CREAM);
      });
    });
  });
}

export function drawPowerGlow(context: Context2D): void {
  halo(context, 1.15, '#ffc861', 1);
  disc(context, 0, 0, 0.38, CREAM);
}
