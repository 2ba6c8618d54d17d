/** A maze before play, for the lobby and the painter. */
import type { Cell } from '../../../../shared/games/pacman/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { lookOf } from '../../../kit/looks.ts';
import { cellsOf, type MazeRows } from '../geometry.ts';
import type { LineUp } from '../ui/line-up.ts';
import { type BoardLayout, drawAt } from './board-layout.ts';
import { drawGhost } from './ghost.ts';
import { drawRing } from './markers.ts';
import { drawPacman } from './pacman.ts';
import { updatePellets } from './pellets.ts';
import { drawWalls } from './walls.ts';

export interface Still extends LineUp {
  readonly maze: MazeRows;
  /** Pellets that Pacman cannot reach. */
  readonly ringed: readonly Cell[];
}

/** With a ghost on every home. */
export function stillOf(
  { rows, homes }: { rows: MazeRows; homes: readonly Cell[] },
  ringed: readonly Cell[] = [],
): Still {
  const ghosts = homes.map((home, index) => ({ ...home, look: index + 1 }));
  return { maze: rows, pacmen: cellsOf(rows, 'P'), ghosts, ringed };
}

export function drawStill(context: Context2D, layout: BoardLayout, { maze, pacmen, ghosts, ringed }: Still): void {
  drawWalls(context, layout, maze);
  updatePellets(context, layout, [], maze);
  for (const ghost of ghosts)
    drawAt(context, layout, ghost, () => drawGhost(context, lookOf(ghost.look).colour, 'none', 0));
  for (const { look, ...start } of pacmen) {
    drawAt(context, layout, start, () =>
      drawPacman(context, 'right', 0.7, look === undefined ? look : lookOf(look).colour),
    );
  }
  // A single ring must be found at a glance, and several must not hide each other.
  const radius = ringed.length > 1 ? 0.4 : Math.max(0.6, 7 / layout.cell);
  for (const pellet of ringed)
    drawAt(context, layout, pellet, () => drawRing(context, radius, 2 / layout.cell, '#ff8080'));
}
