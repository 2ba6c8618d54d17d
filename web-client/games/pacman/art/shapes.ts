import type { Context2D } from '../../../kit/canvas.ts';

export const FULL_TURN = 2 * Math.PI;
export const CREAM = '#fff3dc';
export const FLOOR = '#0d0913';
export const INK = '#150d1a';

export function disc(context: Context2D, x: number, y: number, radius: number, fill: string | CanvasGradient): void {
  context.fillStyle = fill;
  context.beginPath();
  context.arc(x, y, radius, 0, FULL_TURN);
  context.fill();
}

/** A radial glow at the origin. `colour` is `#rrggbb`, and `strength` is from 0 to 1. */
export function halo(context: Context2D, radius: number, colour: string, strength: number): void {
  const light = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  light.addColorStop(0, colour);
  light.addColorStop(0.45, `${colour}55`);
  light.addColorStop(1, `${colour}00`);
  const alpha = context.globalAlpha;
  context.globalAlpha *= strength;
  disc(context, 0, 0, radius, light);
  context.globalAlpha = alpha;
}

export function stroke(context: Context2D, width: number, colour: string | CanvasGradient): void {
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke();
}

/** Rises and falls between 0 and 1 once in `period` ms. */
export function pulse(now: number, period: number): number {
  return 0.5 - Math.cos((now / period) * FULL_TURN) / 2;
}
