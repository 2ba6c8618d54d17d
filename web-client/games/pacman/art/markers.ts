/** What points at an actor, drawn round the origin, in cells. */
import type { Direction, Move } from '../../../../shared/games/pacman/view.ts';
import type { Pen } from '../../../kit/canvas.ts';
import { OFFSETS } from '../geometry.ts';
import { CREAM, FULL_TURN, halo, INK, stroke } from './shapes.ts';

export function drawRing(pen: Pen, radius: number, width: number, colour: string): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, FULL_TURN);
  stroke(pen, width, colour);
}

/** A chevron that points the way that a Pacman went. */
export function drawFootprint(pen: Pen, direction: Move, colour: string): void {
  halo(pen, 0.6, colour, 0.5);
  pen.rotate(Math.atan2(OFFSETS[direction].row, OFFSETS[direction].col));
  pen.beginPath();
  pen.moveTo(-0.12, -0.22);
  pen.lineTo(0.14, 0);
  pen.lineTo(-0.12, 0.22);
  stroke(pen, 0.13, colour);
}

/** The arrow of a turn that has been asked for and not yet taken. */
export function drawWish(pen: Pen, direction: Direction): void {
  pen.rotate(Math.atan2(OFFSETS[direction].row, OFFSETS[direction].col));
  pen.beginPath();
  pen.moveTo(1.42, 0);
  pen.lineTo(0.9, 0.38);
  pen.lineTo(1, 0);
  pen.lineTo(0.9, -0.38);
  pen.closePath();
  stroke(pen, 0.2, INK);
  stroke(pen, 0.07, CREAM);
  pen.fillStyle = CREAM;
  pen.fill();
}
