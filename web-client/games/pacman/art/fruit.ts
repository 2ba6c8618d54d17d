import type { Context2D } from '../../../kit/canvas.ts';
import { CREAM, disc, halo, stroke } from './shapes.ts';

const SKINS = ['#ff4d5e', '#ff9a3d', '#b56bff', '#9be04f', '#5cc8ff'];

/** Draws at the origin, in cells. Each level has its own colour. */
export function drawFruit(context: Context2D, level: number): void {
  const skin = SKINS[(level - 1) % SKINS.length] as string;
  halo(context, 1.2, skin, 0.6);
  context.beginPath();
  context.moveTo(-0.26, 0.1);
  context.quadraticCurveTo(-0.15, -0.4, 0.3, -0.55);
  context.quadraticCurveTo(0.15, -0.2, 0.26, 0.2);
  stroke(context, 0.08, '#7fe08a');
  for (const side of [-1, 1]) {
    disc(context, side * 0.26, 0.22 + side * 0.06, 0.28, skin);
    disc(context, side * 0.26 - 0.09, 0.12 + side * 0.06, 0.06, CREAM);
  }
}
