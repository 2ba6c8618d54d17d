/** Pacman, drawn round the origin, in cells. */

import type { Move } from '../../../../shared/games/pacman/view.ts';
import type { Pen } from '../../../kit/canvas.ts';
import { clamp } from '../../../kit/math.ts';
import { OFFSETS } from '../geometry.ts';
import { disc, FULL_TURN, halo, INK, stroke } from './shapes.ts';

const RADIUS = 0.62;
const YELLOW = '#ffd83d';
const SPARKS = 10;

/** `gape` is from 0, shut, to 1, wide open. Without a `colour`, it is yellow. */
export function drawPacman(pen: Pen, facing: Move, gape: number, colour?: string): void {
  // Mirrored and not turned to face left, so that the eye stays on top.
  if (facing === 'left') pen.scale(-1, 1);
  else pen.rotate((OFFSETS[facing].row * Math.PI) / 2);
  drawBody(pen, 0.04 + gape * 0.8, colour);
  disc(pen, 0.04 - gape * 0.07, -0.35, 0.085, INK);
}

/** Pacman folds away and goes out in sparks, as `progress` runs from 0 to 1. */
export function drawDeath(pen: Pen, progress: number): void {
  const fold = clamp(progress / 0.7);
  const burst = clamp((progress - 0.6) / 0.4);
  halo(pen, 1.5, '#ff7a4d', 0.6 * (1 - burst));
  pen.rotate(-Math.PI / 2);
  if (fold < 1) drawBody(pen, 0.4 + fold * fold * (Math.PI - 0.4));
  if (burst === 0) return;
  pen.beginPath();
  for (let spark = 0; spark < SPARKS; spark++) {
    pen.rotate(FULL_TURN / SPARKS);
    pen.moveTo(0.15 + burst * 1.1, 0);
    pen.lineTo(0.5 + burst * 0.85, 0);
  }
  pen.globalAlpha *= 1 - burst * burst;
  stroke(pen, 0.11, YELLOW);
}

/** `jaw` is half of the mouth's angle, in radians. */
function drawBody(pen: Pen, jaw: number, colour?: string): void {
  const skin = pen.createRadialGradient(0, 0, 0, 0, 0, RADIUS);
  skin.addColorStop(0, colour ? '#fff8ec' : '#fff3a3');
  skin.addColorStop(0.65, colour ?? YELLOW);
  skin.addColorStop(1, colour ?? '#ffb020');
  pen.fillStyle = skin;
  pen.beginPath();
  pen.moveTo(-0.14, 0);
  pen.arc(0, 0, RADIUS, jaw, FULL_TURN - jaw);
  pen.fill();
}
