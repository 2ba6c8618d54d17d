/** Small strokes that all the art is made of. */
import type { Pen } from '../../../kit/canvas.ts';

export const TURN = 2 * Math.PI;

/** In cells. `right` and `bottom` lie just outside. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function newPen(width: number, height: number): Pen {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d') as Pen;
}

/** From 0 to 1. It looks random, but a place always gets the same one, so repainted ground does not flicker. */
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
  pen: Pen,
  colour: string,
  across: number,
  down: number,
  wide: number,
  high = wide,
  tilt = 0,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(across, down, wide, high, tilt, 0, TURN);
  pen.fill();
}

export function slab(
  pen: Pen,
  colour: string,
  left: number,
  top: number,
  wide: number,
  high: number,
  round: number | number[] = 0,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(left, top, wide, high, round);
  pen.fill();
}

/** `path` is in SVG's notation. */
export function fill(pen: Pen, colour: string | CanvasGradient, path: string | Path2D): void {
  pen.fillStyle = colour;
  pen.fill(typeof path === 'string' ? new Path2D(path) : path);
}

export function line(pen: Pen, colour: string, width: number, path: string | Path2D): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.stroke(typeof path === 'string' ? new Path2D(path) : path);
}

/** `colour` is `#rrggbb`, and `strength` the two hex digits of its opacity in the middle. */
export function glow(pen: Pen, colour: string, strength: string, across: number, down: number, radius: number): void {
  const light = pen.createRadialGradient(across, down, 0, across, down, radius);
  light.addColorStop(0, colour + strength);
  light.addColorStop(1, `${colour}00`);
  pen.fillStyle = light;
  pen.fillRect(across - radius, down - radius, 2 * radius, 2 * radius);
}

/** Runs `paint` with the origin moved, and then puts the pen back as it was. */
export function at(pen: Pen, across: number, down: number, paint: () => void): void {
  pen.save();
  pen.translate(across, down);
  paint();
  pen.restore();
}
