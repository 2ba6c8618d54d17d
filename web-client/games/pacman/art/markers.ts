/** Rings, footprints and arrows, drawn at the origin, in cells. */
import type { Direction, Move } from '../../../../shared/games/pacman/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { lookOf } from '../../../kit/looks.ts';
import { OFFSETS } from '../geometry.ts';
import { CREAM, FULL_TURN, halo, INK, stroke } from './shapes.ts';

const FOOTPRINT_SIZE = 0.66;

export function drawRing(context: Context2D, radius: number, width: number, colour: string): void {
  context.beginPath();
  context.arc(0, 0, radius, 0, FULL_TURN);
  stroke(context, width, colour);
}

/** The shape of its owner's badge, and a chevron that points the way that they went. */
export function drawFootprint(context: Context2D, direction: Move, look: number): void {
  const { colour, shape } = lookOf(look);
  halo(context, 0.6, colour, 0.3);
  context.save();
  context.scale(FOOTPRINT_SIZE / 24, FOOTPRINT_SIZE / 24);
  context.translate(-12, -12);
  context.fillStyle = colour;
  context.fill(new Path2D(shape));
  context.restore();
  context.rotate(Math.atan2(OFFSETS[direction].row, OFFSETS[direction].col));
  context.beginPath();
  context.moveTo(0.4, -0.14);
  context.lineTo(0.53, 0);
  context.lineTo(0.4, 0.14);
  stroke(context, 0.08, colour);
}

/** The arrow for a direction that the player has requested and the actor has not yet taken. */
export function drawQueuedArrow(context: Context2D, direction: Direction): void {
  context.rotate(Math.atan2(OFFSETS[direction].row, OFFSETS[direction].col));
  context.beginPath();
  context.moveTo(1.42, 0);
  context.lineTo(0.9, 0.38);
  context.lineTo(1, 0);
  context.lineTo(0.9, -0.38);
  context.closePath();
  stroke(context, 0.2, INK);
  stroke(context, 0.07, CREAM);
  context.fillStyle = CREAM;
  context.fill();
}
