import type { Cell } from '../../../../shared/games/pacman/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import type { MazeRows } from '../geometry.ts';
import { type BoardLayout, drawAt } from './board-layout.ts';
import { CREAM, disc, FLOOR, halo } from './shapes.ts';

const PELLET = '#ffe2b0';
const POWER_RADIUS = 0.28;

/** Updates the floor from the pellets of `drawn` to those of `maze`, and returns the cells that differ. */
export function updatePellets(context: Context2D, layout: BoardLayout, drawn: MazeRows, maze: MazeRows): Cell[] {
  const changed: Cell[] = [];
  // Keep pellets about a pixel wide even in a huge maze.
  const radius = Math.min(Math.max(0.12, 0.8 / layout.cell), 0.25);
  // A pellet is covered with floor, and so is the pixel that its smoothed edge has tinted.
  const edge = Math.min(1.5 / (layout.cell * layout.pixelRatio), 0.4);
  drawAt(context, layout, { row: 0, col: 0 }, () => {
    maze.forEach((line, row) => {
      if (line === drawn[row]) return;
      [...line].forEach((tile, col) => {
        const was = drawn[row]?.[col];
        if (tile === was) return;
        changed.push({ row, col });
        if (was === 'o') disc(context, col, row, radius + edge, FLOOR);
        if (was === 'O') disc(context, col, row, POWER_RADIUS + edge, FLOOR);
        if (tile === 'o') disc(context, col, row, radius, PELLET);
        if (tile === 'O') disc(context, col, row, POWER_RADIUS, CREAM);
      });
    });
  });
  return changed;
}

export function drawPowerGlow(context: Context2D, scale: number): void {
  context.scale(scale, scale);
  halo(context, 1.15, '#ffc861', 1);
  disc(context, 0, 0, 0.38, CREAM);
}
