/** Fits a maze into a box. The art measures in cells, with each cell's centre at its column and row. */
import type { Cell } from '../../../../shared/games/pacman/view.ts';
import type { Box, Pen } from '../../../kit/canvas.ts';
import type { Sprite } from '../../../kit/sprites.ts';
import { type Maze, sizeOf } from '../geometry.ts';

/** In CSS pixels. `left` and `top` are those of the first cell's centre. */
export interface Frame extends Box {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
}

/** In cells, both sides together: room for the walls' glow, and for actors on an open edge. */
const MARGIN = 0.5;
/** In CSS pixels. It keeps a tiny maze from filling the screen with one face. */
const LARGEST_CELL = 96;

export function frameOf(maze: Maze, box: Box): Frame {
  const { rows, cols } = sizeOf(maze);
  const cell = Math.min(box.width / (cols + MARGIN), box.height / (rows + MARGIN), LARGEST_CELL);
  return { ...box, cell, left: (box.width - (cols - 1) * cell) / 2, top: (box.height - (rows - 1) * cell) / 2 };
}

/** Lets `draw` measure in cells from `origin`, and then puts the pen back as it was. */
export function drawAt(pen: Pen, frame: Frame, origin: Cell, draw: () => void): void {
  const { across, down } = centreOf(frame, origin);
  pen.save();
  pen.translate(across, down);
  measureInCells(pen, frame);
  draw();
  pen.restore();
}

/** In CSS pixels. */
export function centreOf(frame: Frame, { row, col }: Cell): { across: number; down: number } {
  return { across: frame.left + col * frame.cell, down: frame.top + row * frame.cell };
}

/** The place, size and painter of a sprite whose art reaches `radius` cells from `origin`. */
export function artAt(frame: Frame, origin: Cell, radius: number, draw: (pen: Pen) => void): Omit<Sprite, 'picture'> {
  const size = 2 * radius * frame.cell;
  const paint = (pen: Pen): void => {
    measureInCells(pen, frame);
    draw(pen);
  };
  return { ...centreOf(frame, origin), width: size, height: size, paint };
}

function measureInCells(pen: Pen, frame: Frame): void {
  pen.scale(frame.cell, frame.cell);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
}
