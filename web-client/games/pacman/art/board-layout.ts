/** Fits a maze into a box. The art's units are cells, with each cell's centre at (column, row). */
import type { Cell } from '../../../../shared/games/pacman/view.ts';
import type { Box, Context2D } from '../../../kit/canvas.ts';
import type { Sprite } from '../../../kit/sprites.ts';
import { type MazeRows, sizeOf } from '../geometry.ts';

/** In CSS pixels. `left` and `top` are the centre of the top left cell. */
export interface BoardLayout extends Box {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
}

/** In cells, for both sides together. Leaves room for the walls' glow, and for actors on an open edge. */
const MARGIN = 0.5;
/** Keeps a tiny maze from being scaled up until one actor fills the screen. */
const MAX_CELL_PX = 96;

export function fitBoard(maze: MazeRows, box: Box): BoardLayout {
  const { rows, cols } = sizeOf(maze);
  const cell = Math.min(box.width / (cols + MARGIN), box.height / (rows + MARGIN), MAX_CELL_PX);
  return { ...box, cell, left: (box.width - (cols - 1) * cell) / 2, top: (box.height - (rows - 1) * cell) / 2 };
}

/** The layout of a box that just holds the maze at this size of cell. */
export function boardAt(maze: MazeRows, cell: number, pixelRatio = 1): BoardLayout {
  const { rows, cols } = sizeOf(maze);
  return fitBoard(maze, { width: (cols + MARGIN) * cell, height: (rows + MARGIN) * cell, pixelRatio });
}

/** Runs `draw` with the origin at `origin` and cells as units, and then restores the context. */
export function drawAt(context: Context2D, layout: BoardLayout, origin: Cell, draw: () => void): void {
  const { x, y } = centreOf(layout, origin);
  context.save();
  context.translate(x, y);
  measureInCells(context, layout);
  draw();
  context.restore();
}

/** In CSS pixels. */
export function centreOf(layout: BoardLayout, { row, col }: Cell): { x: number; y: number } {
  return { x: layout.left + col * layout.cell, y: layout.top + row * layout.cell };
}

/** What a sprite shows, wherever it is. */
export interface Art {
  readonly cacheKey: string;
  /** How far it extends from the origin, in cells. */
  readonly radius: number;
  /** Draws at the origin, in cells. */
  draw(context: Context2D): void;
}

export function spriteAt(layout: BoardLayout, { row, col }: Cell, art: Art, opacity = 1, scale = 1): Sprite {
  const { left, top, cell } = layout;
  const size = 2 * art.radius * cell;
  const paint = (context: Context2D): void => {
    measureInCells(context, layout);
    art.draw(context);
  };
  const { cacheKey } = art;
  return { x: left + col * cell, y: top + row * cell, width: size, height: size, opacity, scale, cacheKey, paint };
}

function measureInCells(context: Context2D, layout: BoardLayout): void {
  context.scale(layout.cell, layout.cell);
  context.lineCap = 'round';
  context.lineJoin = 'round';
}
