/** Drawing primitives. */
import type { Context2D } from '../../../kit/canvas.ts';

export const FULL_TURN = 2 * Math.PI;

/** In cells. `right` and `bottom` are exclusive. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function createContext(width: number, height: number, settings?: CanvasRenderingContext2DSettings): Context2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', settings) as Context2D;
}

/** The settings for a small canvas that is painted once. It is quicker to set up in memory than on the graphics card. */
export const IN_MEMORY: CanvasRenderingContext2DSettings = { willReadFrequently: true };

/** A hash of the position, from 0 to 1. It is deterministic, so that repainted ground does not flicker. */
export function noise(col: number, row: number, salt = 0): number {
  let mixed = Math.imul(col + 1, 0x27d4eb2d) ^ Math.imul(row + 1, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** Visits the map's cells in `area`, and `margin` cells round it. */
export function eachCell(
  rows: readonly string[],
  { left, top, right, bottom }: Area,
  margin: number,
  visit: (tile: string, col: number, row: number) => void,
): void {
  for (let row = Math.max(0, Math.floor(top - margin)); row < Math.min(rows.length, bottom + margin); row++) {
    const line = rows[row] ?? '';
    for (let col = Math.max(0, Math.floor(left - margin)); col < Math.min(line.length, right + margin); col++) {
      visit(line.charAt(col), col, row);
    }
  }
}

export function oval(
  context: Context2D,
  colour: string,
  x: number,
  y: number,
  width: number,
  height = width,
  tilt = 0,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, width, height, tilt, 0, FULL_TURN);
  context.fill();
}

export function roundRect(
  context: Context2D,
  colour: string,
  left: number,
  top: number,
  width: number,
  height: number,
  radii: number | number[] = 0,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(left, top, width, height, radii);
  context.fill();
}

/** A string `path` is SVG path data. */
export function fill(context: Context2D, colour: string | CanvasGradient, path: string | Path2D): void {
  context.fillStyle = colour;
  context.fill(typeof path === 'string' ? new Path2D(path) : path);
}

export function line(context: Context2D, colour: string, width: number, path: string | Path2D): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.stroke(typeof path === 'string' ? new Path2D(path) : path);
}

/** `colour` is `#rrggbb`, and `strength` the two hex digits of its opacity in the middle. */
export function glow(context: Context2D, colour: string, strength: string, x: number, y: number, radius: number): void {
  const light = context.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, colour + strength);
  light.addColorStop(1, `${colour}00`);
  context.fillStyle = light;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Runs `paint` with the origin at (x, y), and then restores the context. */
export function translated(context: Context2D, x: number, y: number, paint: () => void): void {
  context.save();
  context.translate(x, y);
  paint();
  context.restore();
}
