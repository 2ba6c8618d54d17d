import type { Pen } from '../../../kit/canvas.ts';

export const FULL_TURN = 2 * Math.PI;
export const CREAM = '#fff3dc';
export const INK = '#150d1a';

export function disc(pen: Pen, across: number, down: number, radius: number, fill: string | CanvasGradient): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(across, down, radius, 0, FULL_TURN);
  pen.fill();
}

/** A pool of light round the origin. `colour` is `#rrggbb`, and `strength` is from 0 to 1. */
export function halo(pen: Pen, radius: number, colour: string, strength: number): void {
  const light = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  light.addColorStop(0, colour);
  light.addColorStop(0.45, `${colour}55`);
  light.addColorStop(1, `${colour}00`);
  const alpha = pen.globalAlpha;
  pen.globalAlpha *= strength;
  disc(pen, 0, 0, radius, light);
  pen.globalAlpha = alpha;
}

export function stroke(pen: Pen, width: number, colour: string | CanvasGradient): void {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

/** Rises and falls between 0 and 1 once in `period` ms. */
export function pulse(now: number, period: number): number {
  return 0.5 - Math.cos((now / period) * FULL_TURN) / 2;
}
