/** Banded sandstone and green bronze, before dunes and pyramids at sunset. */
import type { Context2D } from '../../../../kit/canvas.ts';
import type { Size } from '../../../../kit/math.ts';
import { type Area, fill, glow, line, noise, oval, roundRect } from '../shapes.ts';
import type { LookArt } from './look-art.ts';
import { eachAcross, paintRidge, paintStars, paintStrata, touches } from './scenery.ts';

/** A wave, a pyramid, an eye and a sun, each round the middle of a plate. */
const GLYPHS = [
  'm-.2 .06l.1 -.12 .1 .12 .1 -.12 .1 .12',
  'm-.17 .13l.17 -.28 .17 .28z',
  'm-.2 0q.2 -.22 .4 0q-.2 .22 -.4 0',
  'm-.13 0a.13 .13 0 1 0 .26 0a.13 .13 0 1 0 -.26 0',
];
/** From the nearest. `ground` is a share of the map's height, and `length` stretches the dunes. */
const DUNES = [
  { colour: '#331a33', ground: 0.8, length: 6.1 },
  { colour: '#411e39', ground: 0.66, length: 4.7 },
];
const HORIZON = 0.55;

export const DESERT: LookArt = {
  swatch: { earth: '#d39a52', air: '#43203c' },
  earth: {
    colour: '#b9783f',
    light: '#ffe0a0',
    shade: '#4a2018',
    corner: 0.14,
    paintTexture: (context, area) =>
      paintStrata(context, area, { spacing: 0.8, wave: 0.13, colours: ['#ffd9953d', '#93402a4a'] }),
    paintDetail: paintCracks,
    paintTop: paintSand,
    paintOnTop: paintPlants,
    paintBelow: paintTrickle,
  },
  steel: { seam: '#14241f', plates: ['#41695c', '#3a6055'], rivet: '#e9c46a', paintFace: paintGlyph },
  sky: ['#1d1440', '#58264f', '#99403f', '#99403f', '#99403f'],
  paintScenery,
};

function paintCracks(context: Context2D, col: number, row: number): void {
  const chance = (salt: number): number => noise(col, row, salt);
  const [x, y] = [col + 0.25 + 0.5 * chance(1), row + 0.25 + 0.3 * chance(2)];
  if (chance(3) < 0.14) line(context, '#5f2c1c77', 0.035, `M${x} ${y}l.08 .14 -.1 .1 .07 .17`);
  else if (chance(3) < 0.165)
    line(context, '#ffedc4aa', 0.045, `M${x} ${y + 0.2}a.05 .05 0 0 1 .1 0a.11 .11 0 0 1 -.22 0a.17 .17 0 0 1 .34 0`);
  else oval(context, '#5f2c1c44', x, y + 0.3, 0.035);
}

function paintSand(context: Context2D, col: number, row: number): void {
  oval(context, '#e8b96f', col + 0.5, row + 0.13, 0.52, 0.08 + 0.09 * noise(col, row, 5));
  roundRect(context, '#fbdc9a', col - 0.03, row - 0.03, 1.06, 0.15, 0.07);
}

function paintPlants(context: Context2D, col: number, row: number): void {
  const [kind, x] = [noise(col, row, 11), col + 0.3 + 0.4 * noise(col, row, 12)];
  if (kind < 0.06) {
    line(context, '#4f8f5a', 0.13, `M${x} ${row}v-.55`);
    line(context, '#4f8f5a', 0.085, `M${x - 0.18} ${row - 0.42}v.16h.18m0 .08h.18v-.18`);
  } else if (kind < 0.2) {
    line(context, '#c9a45c', 0.03, `M${x} ${row}l-.13 -.17m.13 .17v-.24m0 .24l.14 -.15`);
  }
}

function paintTrickle(context: Context2D, col: number, row: number): void {
  if (noise(col, row, 14) > 0.12) return;
  const x = col + 0.2 + 0.6 * noise(col, row, 15);
  for (const below of [0.1, 0.27, 0.5]) oval(context, '#f0c98388', x, row + 1 + below, 0.025, 0.05);
}

function paintGlyph(context: Context2D, col: number, row: number, isExposed: boolean): void {
  roundRect(context, isExposed ? '#e9c46a' : '#63917f', col + 0.04, row + 0.04, 0.92, 0.06);
  const glyph = GLYPHS[Math.floor(noise(col, row, 1) * 2 * GLYPHS.length)];
  if (glyph) line(context, '#e9c46a88', 0.045, `M${col + 0.5} ${row + 0.5}${glyph}`);
}

function paintScenery(context: Context2D, map: Size, area: Area): void {
  const horizon = map.height * HORIZON;
  for (const { colour, ground, length } of DUNES) {
    paintRidge(context, colour, area, (col) => {
      const along = col / length + length;
      return map.height * ground + 1.2 * Math.sin(along + 0.6 * Math.sin(along));
    });
  }
  paintRidge(context, '#522440', area, (col) => horizon + 0.3 * Math.sin(col / 4));
  eachAcross(area, 15, 7, (x, chance) => {
    const tall = 2.5 + 3.2 * chance(1);
    const peak = `M${x} ${horizon + 0.5 - tall}`;
    fill(context, '#7a3547', `${peak}l${1.2 * tall} ${tall}h${-0.85 * tall}z`);
    fill(context, '#552542', `${peak}l${1.1 * tall} ${tall}h${-2.3 * tall}z`);
  });
  const [x, y] = [map.width * 0.36, horizon - 2.2];
  if (touches(area, x, y, 10)) {
    oval(context, '#d4694a', x, y, 3);
    glow(context, '#ff8a4d', '44', x, y, 10);
  }
  paintStars(context, area, map.height * 0.3);
}
