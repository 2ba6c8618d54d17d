/** Ghosts, drawn at the origin, in cells. `wave` is the phase of the skirt, in radians. */
import type { Move } from '../../../../shared/games/pacman/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { OFFSETS } from '../geometry.ts';
import { CREAM, disc, FULL_TURN, stroke } from './shapes.ts';

export const FRIGHT_BLUE = '#4554f0';
const HALF_WIDTH = 0.55;
const HEM = 0.52;
const HEM_POINTS = 24;
const FOLDS = 3;

export function drawGhost(context: Context2D, colour: string, facing: Move, wave: number): void {
  drawGhostBody(context, colour, wave);
  drawEyes(context, facing);
}

/** `pale` alternates to make the ghost blink when power is running out. */
export function drawFrightenedGhost(context: Context2D, pale: boolean, wave: number): void {
  drawGhostBody(context, pale ? '#f4f0ff' : FRIGHT_BLUE, wave);
  const face = pale ? '#e0405a' : CREAM;
  for (const side of [-1, 1]) disc(context, side * 0.19, -0.14, 0.09, face);
  context.beginPath();
  for (let tooth = -3; tooth <= 3; tooth++) context.lineTo(tooth * 0.11, tooth % 2 ? 0.24 : 0.13);
  stroke(context, 0.06, face);
}

export function drawEyes(context: Context2D, facing: Move): void {
  const { row, col } = OFFSETS[facing];
  for (const side of [-1, 1]) {
    const x = side * 0.21 + col * 0.08;
    const y = -0.12 + row * 0.08;
    context.beginPath();
    context.ellipse(x, y, 0.16, 0.2, 0, 0, FULL_TURN);
    context.fillStyle = '#fff';
    context.fill();
    stroke(context, 0.025, '#1d154055');
    disc(context, x + col * 0.07, y + row * 0.1, 0.095, '#1d1540');
  }
}

export function drawGhostBody(context: Context2D, colour: string, wave: number): void {
  context.beginPath();
  context.arc(0, -0.06, HALF_WIDTH, Math.PI, 0);
  for (let point = 0; point <= HEM_POINTS; point++) {
    const share = point / HEM_POINTS;
    context.lineTo(HALF_WIDTH * (1 - 2 * share), HEM + 0.085 * Math.cos(share * FOLDS * FULL_TURN + wave));
  }
  context.fillStyle = colour;
  context.fill();
  const shade = context.createLinearGradient(0, -0.6, 0, 0.6);
  shade.addColorStop(0, '#ffffff50');
  shade.addColorStop(0.4, '#ffffff00');
  shade.addColorStop(0.5, '#30104000');
  shade.addColorStop(1, '#30104050');
  context.fillStyle = shade;
  context.fill();
}
