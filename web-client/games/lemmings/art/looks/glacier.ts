/** Ice under snow, and rusty iron, before mountains and the northern lights. */
import type { Context2D } from '../../../../kit/canvas.ts';
import type { Size } from '../../../../kit/math.ts';
import { type Area, fill, line, noise, oval, roundRect } from '../shapes.ts';
import type { LookArt } from './look-art.ts';
import { eachAcross, eachScattered, paintRidge, paintStars, pathAcross } from './scenery.ts';

/** In cells: the size of the ice's facets. */
const FACET = 2;
/** `height` is a share of the map's. */
const AURORAS = [
  { colour: '#4dffb8', height: 0.27, length: 5.5 },
  { colour: '#a878ff', height: 0.15, length: 8 },
];
/** In cells: how far an aurora rises and falls, and the bands in which it fades upwards. */
const AURORA_WAVE = 2;
const AURORA_BANDS = [0.5, 1.1, 1.9, 2.9, 4.2];

export const GLACIER: LookArt = {
  swatch: { earth: '#a5d5ea', air: '#141c3c' },
  earth: {
    colour: '#7fb5d2',
    light: '#ffffff',
    shade: '#1d3f73',
    corner: 0.1,
    paintTexture: paintFacets,
    paintDetail: paintGlint,
    paintTop: paintSnow,
    paintOnTop: paintCrystals,
    paintBelow: paintIcicles,
  },
  steel: { seam: '#33202a', plates: ['#8f5a4c', '#855347'], rivet: '#f0d9c8', paintFace: paintFrost },
  sky: ['#080d26', '#15305a', '#1d4468'],
  paintScenery,
};

function paintFacets(context: Context2D, { left, top, right, bottom }: Area): void {
  const corner = (col: number, row: number): string =>
    `${(col + 0.7 * noise(col, row, 1) - 0.35) * FACET} ${(row + 0.7 * noise(col, row, 2) - 0.35) * FACET}`;
  const [light, dark]: [string[], string[]] = [[], []];
  for (let row = Math.floor(top / FACET - 0.35); row <= bottom / FACET + 0.35; row++) {
    for (let col = Math.floor(left / FACET - 0.35); col <= right / FACET + 0.35; col++) {
      const diagonal = `M${corner(col + 1, row)}L${corner(col, row + 1)}`;
      if (noise(col, row, 3) < 0.6) light.push(`${diagonal}L${corner(col, row)}z`);
      if (noise(col, row, 4) < 0.6) dark.push(`${diagonal}L${corner(col + 1, row + 1)}z`);
    }
  }
  fill(context, '#eafcff30', light.join(''));
  fill(context, '#3a6fb033', dark.join(''));
}

function paintGlint(context: Context2D, col: number, row: number): void {
  const [kind, x, y] = [noise(col, row, 5), col + 0.2 + 0.4 * noise(col, row, 6), row + 0.5 + 0.3 * noise(col, row, 7)];
  if (kind < 0.12) line(context, '#ffffff88', 0.04, `M${x} ${y}l.3 -.3m-.14 .32l.14 -.14`);
  else if (kind < 0.35) oval(context, '#ffffff55', x, y, 0.05);
}

function paintSnow(context: Context2D, col: number, row: number): void {
  for (const side of [0, 1]) {
    oval(context, '#d5e8f8', col + 0.25 + side / 2, row + 0.18, 0.29, 0.1 + 0.12 * noise(col, row, side));
  }
  roundRect(context, '#fbfeff', col - 0.07, row - 0.06, 1.14, 0.26, 0.12);
}

function paintCrystals(context: Context2D, col: number, row: number): void {
  const [kind, x] = [noise(col, row, 11), col + 0.3 + 0.4 * noise(col, row, 12)];
  if (kind < 0.07) fill(context, '#b5ecff', `M${x - 0.1} ${row}l-.14 -.27 .17 .12 .07 -.3 .08 .3 .15 -.08 -.12 .23z`);
  else if (kind < 0.3) oval(context, '#fbfeff', x, row, 0.3, 0.13);
}

function paintIcicles(context: Context2D, col: number, row: number): void {
  const icicles = [0, 1, 2].map((place) => {
    const length = 0.6 * noise(col, row, 14 + place) ** 3 + 0.06;
    return `M${col + 0.08 + place * 0.3} ${row + 0.97}l.11 ${length} .11 ${-length}z`;
  });
  fill(context, '#a9d8f0cc', icicles.join(''));
}

function paintFrost(context: Context2D, col: number, row: number, isExposed: boolean): void {
  line(context, '#553433', 0.05, `M${col + 0.36} ${row + 0.4}h.28m-.28 .18h.28`);
  fill(
    context,
    '#cfe8ff1f',
    `M${col + 0.04} ${row + 0.04}h${0.3 + 0.6 * noise(col, row, 1)}L${col + 0.04} ${row + 0.6}z`,
  );
  if (isExposed) roundRect(context, '#e6f3ff', col - 0.02, row - 0.03, 1.04, 0.13, 0.06);
}

function paintScenery(context: Context2D, map: Size, area: Area): void {
  eachScattered(area, 3, 0.35, (x, y, chance) => oval(context, '#ffffff40', x, y, 0.04 + 0.05 * chance));
  paintRidge(
    context,
    '#101a38',
    area,
    (col) => map.height * 0.8 - 2.6 * Math.abs(((col / 5.5) % 2) - 1) + noise(col, 0) / 2,
  );
  const foot = map.height * 0.72;
  paintRidge(context, '#19294d', area, () => foot - 0.1);
  eachAcross(area, 9, 10, (x, chance) => paintMountain(context, x, foot, 5 + 4.5 * chance(1)));
  for (const { colour, height, length } of AURORAS) {
    if (area.top > map.height * height + AURORA_WAVE + 1) continue;
    const wave = (col: number): number => 0.75 * Math.sin(col / length + length) + 0.25 * Math.sin(col / 2.3);
    // A wide line's joins would reach into the area from columns outside it.
    const wider = { ...area, left: area.left - 2, right: area.right + 2 };
    for (const band of AURORA_BANDS) {
      const heightAt = (col: number): number => map.height * height + AURORA_WAVE * wave(col) - band / 2;
      line(context, `${colour}12`, band, pathAcross(wider, heightAt));
    }
  }
  paintStars(context, area, map.height * 0.8);
}

function paintMountain(context: Context2D, x: number, foot: number, tall: number): void {
  const [peak, cap] = [`M${x} ${foot - tall}`, tall * 0.3];
  const fringe = `${-0.6 * cap} ${-0.25 * cap} ${-0.3 * cap} ${0.4 * cap} ${-0.5 * cap} ${-0.45 * cap} ${-0.6 * cap} ${0.3 * cap}`;
  fill(context, '#41608f', `${peak}l${cap} ${cap} ${fringe}z`);
  fill(context, '#19294d', `${peak}l${tall} ${tall}h${-2 * tall}z`);
}
