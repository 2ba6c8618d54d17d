/** A ghost, drawn round the origin, in cells. `wave` is the phase of its skirt, in radians. */
import type { Move } from '../../../../shared/games/pacman/view.ts';
import type { Pen } from '../../../kit/canvas.ts';
import { OFFSETS } from '../geometry.ts';
import { CREAM, disc, FULL_TURN, stroke } from './shapes.ts';

export const FRIGHT_BLUE = '#4554f0';
const HALF_WIDTH = 0.55;
const HEM = 0.52;
const HEM_POINTS = 24;
const FOLDS = 3;

export function drawGhost(pen: Pen, colour: string, facing: Move, wave: number): void {
  drawSheet(pen, colour, wave);
  drawEyes(pen, facing);
}

/** `pale` is the other half of the blink that warns that power is running out. */
export function drawFrightenedGhost(pen: Pen, pale: boolean, wave: number): void {
  drawSheet(pen, pale ? '#f4f0ff' : FRIGHT_BLUE, wave);
  const face = pale ? '#e0405a' : CREAM;
  for (const side of [-1, 1]) disc(pen, side * 0.19, -0.14, 0.09, face);
  pen.beginPath();
  for (let tooth = -3; tooth <= 3; tooth++) pen.lineTo(tooth * 0.11, tooth % 2 ? 0.24 : 0.13);
  stroke(pen, 0.06, face);
}

export function drawEyes(pen: Pen, facing: Move): void {
  const { row, col } = OFFSETS[facing];
  for (const side of [-1, 1]) {
    const across = side * 0.21 + col * 0.08;
    const down = -0.12 + row * 0.08;
    pen.beginPath();
    pen.ellipse(across, down, 0.16, 0.2, 0, 0, FULL_TURN);
    pen.fillStyle = '#fff';
    pen.fill();
    stroke(pen, 0.025, '#1d154055');
    disc(pen, across + col * 0.07, down + row * 0.1, 0.095, '#1d1540');
  }
}

export function drawSheet(pen: Pen, colour: string, wave: number): void {
  pen.beginPath();
  pen.arc(0, -0.06, HALF_WIDTH, Math.PI, 0);
  for (let point = 0; point <= HEM_POINTS; point++) {
    const share = point / HEM_POINTS;
    pen.lineTo(HALF_WIDTH * (1 - 2 * share), HEM + 0.085 * Math.cos(share * FOLDS * FULL_TURN + wave));
  }
  pen.fillStyle = colour;
  pen.fill();
  const shade = pen.createLinearGradient(0, -0.6, 0, 0.6);
  shade.addColorStop(0, '#ffffff50');
  shade.addColorStop(0.4, '#ffffff00');
  shade.addColorStop(0.5, '#30104000');
  shade.addColorStop(1, '#30104050');
  pen.fillStyle = shade;
  pen.fill();
}
