/** Pacman, drawn at the origin, in cells. */

import type { Move } from '../../../../shared/games/pacman/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { clamp } from '../../../kit/math.ts';
import { OFFSETS } from '../geometry.ts';
import { disc, FULL_TURN, halo, INK, stroke } from './shapes.ts';

const RADIUS = 0.62;
const YELLOW = '#ffd83d';
const SPARKS = 10;

/** `mouthOpen` runs from 0 (shut) to 1. The default `colour` is yellow. */
export function drawPacman(context: Context2D, facing: Move, mouthOpen: number, colour?: string): void {
  // Mirror instead of rotating, so that the eye stays on top.
  if (facing === 'left') context.scale(-1, 1);
  else context.rotate((OFFSETS[facing].row * Math.PI) / 2);
  drawBody(context, 0.04 + mouthOpen * 0.8, colour);
  disc(context, 0.04 - mouthOpen * 0.07, -0.35, 0.085, INK);
}

/** Pacman folds away and goes out in sparks, as `progress` runs from 0 to 1. */
export function drawDeath(context: Context2D, progress: number): void {
  const fold = clamp(progress / 0.7);
  const burst = clamp((progress - 0.6) / 0.4);
  halo(context, 1.5, '#ff7a4d', 0.6 * (1 - burst));
  context.rotate(-Math.PI / 2);
  if (fold < 1) drawBody(context, 0.4 + fold * fold * (Math.PI - 0.4));
  if (burst === 0) return;
  context.beginPath();
  for (let spark = 0; spark < SPARKS; spark++) {
    context.rotate(FULL_TURN / SPARKS);
    context.moveTo(0.15 + burst * 1.1, 0);
    context.lineTo(0.5 + burst * 0.85, 0);
  }
  context.globalAlpha *= 1 - burst * burst;
  stroke(context, 0.11, YELLOW);
}

/** `jaw` is half of the mouth's angle, in radians. */
function drawBody(context: Context2D, jaw: number, colour?: string): void {
  const skin = context.createRadialGradient(0, 0, 0, 0, 0, RADIUS);
  skin.addColorStop(0, colour ? '#fff8ec' : '#fff3a3');
  skin.addColorStop(0.65, colour ?? YELLOW);
  skin.addColorStop(1, colour ?? '#ffb020');
  context.fillStyle = skin;
  context.beginPath();
  context.moveTo(-0.14, 0);
  context.arc(0, 0, RADIUS, jaw, FULL_TURN - jaw);
  context.fill();
}
