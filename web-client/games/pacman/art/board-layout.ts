/** Fits a maze into a box. The art measures in cells, with each cell's centre at its column and row. */
import type { Cell } from '../../../../shared/games/pacman/view.ts';
import type { Box, Context2D } from '../../../kit/canvas.ts';
import type { Sprite } from '../../../kit/sprites.ts';
import { type Maze, sizeOf } from '../geometry.ts';

/** In CSS pixels. `left` and `top` are those of the first cell's centre. */
export interface BoardLayout extends Box {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
}

/** In cells, both sides together: room for the walls' glow, and for actors on an open edge. */
const MARGIN = 0.5;
/** In CSS pixels. It keeps a tiny maze from filling the screen with one face. */
const MAX_CELL_PX = 96;

export function fitBoard(maze: Maze, box: Box): BoardLayout {
  const { rows, cols } = sizeOf(maze);
  const cell = Math.min(box.width / (cols + MARGIN), box.height / (rows + MARGIN), MAX_CELL_PX);
  return { ...box, cell, left: (box.width - (cols - 1) * cell) / 2, top: (box.height - (rows - 1) * cell) / 2 };
}

/** Lets `draw` measure in cells from `origin`, and then puts the pen back as it was. */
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

/** The place, size and painter of a sprite whose art reaches `radius` cells from `origin`. */
export function spriteAt(
  layout: BoardLayout,
  origin: Cell,
  radius: number,
  draw: (context: Context2D) => void,
): Omit<Sprite, 'cacheKey'> {
  const size = 2 * radius * layout.cell;
  const paint = (context: Context2D): void => {
    measureInCells(context, layout);
    draw(context);
  };
  return { ...centreOf(layout, origin), width: size, height: size, paint };
}

function measureInCells(context: Context2D, layout: BoardLayout): void {
  context.scale(layout.cell, layout.cell);
  context.lineCap = 'round';
  context.lineJoin = 'round';
}
