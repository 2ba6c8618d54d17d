/** Ways to lay out a look's shapes, which visit only what can show in an area. Units are cells. */
import type { Context2D } from '../../../../kit/canvas.ts';
import { type Area, line, noise, oval } from '../shapes.ts';

/** Visits things that stand about `spacing` apart, and extend `reach` to each side. `chance` is stable for each. */
export function eachAcross(
  { left, right }: Area,
  spacing: number,
  reach: number,
  visit: (x: number, chance: (salt: number) => number) => void,
): void {
  for (let index = Math.floor((left - reach) / spacing) - 1; index * spacing <= right + reach; index++) {
    const chance = (salt: number): number => noise(index, Math.round(spacing * 10), salt);
    const x = (index + 0.6 * chance(0)) * spacing;
    if (x + reach >= left && x - reach <= right) visit(x, chance);
  }
}

/** Visits a point in `share` of the squares of a grid. What is drawn there may extend `spacing` from it. */
export function eachScattered(
  { left, top, right, bottom }: Area,
  spacing: number,
  share: number,
  visit: (x: number, y: number, chance: number) => void,
): void {
  for (let row = Math.floor(top / spacing) - 1; row <= bottom / spacing + 1; row++) {
    for (let col = Math.floor(left / spacing) - 1; col <= right / spacing + 1; col++) {
      if (noise(col, row, 1) > share) continue;
      visit((col + noise(col, row, 2)) * spacing, (row + noise(col, row, 3)) * spacing, noise(col, row, 4));
    }
  }
}

/** A line across the area, with a point in every column. */
export function pathAcross({ left, right }: Area, heightAt: (col: number) => number): Path2D {
  const path = new Path2D();
  for (let col = Math.floor(left) - 1; col <= right + 2; col++) path.lineTo(col, heightAt(col));
  return path;
}

/** Fills everything under a skyline. */
export function paintRidge(context: Context2D, colour: string, area: Area, heightAt: (col: number) => number): void {
  const path = pathAcross(area, (col) => Math.min(heightAt(col), area.bottom + 100));
  path.lineTo(area.right + 2, area.bottom + 100);
  path.lineTo(area.left - 2, area.bottom + 100);
  context.fillStyle = colour;
  context.fill(path);
}

export interface Strata {
  readonly spacing: number;
  /** How far a band rises and falls. */
  readonly wave: number;
  readonly colours: readonly [string, string];
}

export function paintStrata(context: Context2D, area: Area, { spacing, wave, colours }: Strata): void {
  for (let band = Math.floor(area.top / spacing) - 1; band <= area.bottom / spacing + 1; band++) {
    const heightAt = (col: number): number =>
      band * spacing + wave * (Math.sin(col / 3.1 + band * 2) + 0.45 * noise(col, band));
    const width = spacing * (0.18 + 0.41 * noise(0, band, 5));
    line(context, colours[band % 2 ? 1 : 0], width, pathAcross(area, heightAt));
  }
}

/** They fade out towards the row `horizon`. */
export function paintStars(context: Context2D, area: Area, horizon: number): void {
  eachScattered(area, 2.5, 0.5, (x, y, chance) => {
    if (y < horizon * chance) oval(context, '#ffffffb0', x, y, 0.025 + 0.045 * chance ** 3);
  });
}

/** Whether a disc can show in the area. */
export function touches({ left, top, right, bottom }: Area, x: number, y: number, radius: number): boolean {
  return x + radius > left && x - radius < right && y + radius > top && y - radius < bottom;
}
