/** Dark loam under deep grass, among fir trees by moonlight. */
import type { Context2D } from '../../../../kit/canvas.ts';
import type { Size } from '../../../../kit/math.ts';
import { type Area, fill, glow, line, noise, oval, roundRect } from '../shapes.ts';
import type { LookArt } from './look-art.ts';
import { eachAcross, paintRidge, paintStars, touches } from './scenery.ts';

const PETALS = ['#fff3d6', '#ffb3d1', '#c9b6ff'];
/** From the nearest. `ground` is a share of the map's height, and `tall` is in cells. */
const WOODS = [
  { colour: '#0b2226', ground: 0.86, spacing: 5.3, tall: 9 },
  { colour: '#123439', ground: 0.7, spacing: 3.4, tall: 5.5 },
  { colour: '#1b4850', ground: 0.55, spacing: 2.1, tall: 2.8 },
];

export const FOREST: LookArt = {
  swatch: { earth: '#6f8f3c', air: '#12303a' },
  earth: {
    colour: '#574431',
    light: '#d8cf7a',
    shade: '#151510',
    corner: 0.4,
    paintTexture: paintRoots,
    paintDetail: paintPebbles,
    paintTop: paintTurf,
    paintOnTop: paintGrass,
    paintBelow: paintVine,
  },
  steel: { seam: '#25282c', plates: ['#747a7e', '#6a7176'], rivet: '#d0d6d2', paintFace: paintBoss },
  sky: ['#101d3a', '#2a6068', '#3f7a70'],
  paintScenery,
};

function paintRoots(context: Context2D, area: Area): void {
  eachAcross(area, 1.9, 1.4, (x, chance) => {
    const root = new Path2D();
    for (let row = Math.floor(area.top) - 1; row <= area.bottom + 2; row += 0.5) {
      root.lineTo(x + 0.8 * Math.sin(row / 1.7 + 9 * chance(1)) + 0.25 * Math.sin(row * 1.3 + 9 * chance(2)), row);
    }
    line(context, chance(3) < 0.5 ? '#1c130d38' : '#b08d5526', 0.1 + 0.3 * chance(4), root);
  });
}

function paintPebbles(context: Context2D, col: number, row: number): void {
  const chance = (salt: number): number => noise(col, row, salt);
  const [x, y] = [col + 0.25 + 0.5 * chance(1), row + 0.4 + 0.4 * chance(2)];
  if (chance(3) > 0.25) {
    oval(context, '#1c130d44', x, y, 0.05);
    return;
  }
  const size = 0.1 + 0.13 * chance(4);
  oval(context, '#6f7461', x, y, size, size * 0.7, chance(5) - 0.5);
  oval(context, '#99a083', x - 0.03, y - 0.04, size * 0.55, size * 0.3, chance(5) - 0.5);
}

function paintTurf(context: Context2D, col: number, row: number): void {
  const drop = 0.12 + 0.16 * noise(col, row, 6);
  fill(
    context,
    '#2f7a3f',
    `M${col - 0.06} ${row}h1.12v.26l-.2 ${drop} -.16 ${-drop} -.2 .22 -.2 -.22 -.16 ${drop} -.2 ${-drop}z`,
  );
  roundRect(context, '#62c257', col - 0.07, row - 0.04, 1.14, 0.18, 0.09);
}

function paintGrass(context: Context2D, col: number, row: number): void {
  const chance = (salt: number): number => noise(col, row, salt);
  const blades = [0, 1, 2].map((blade) => {
    const tall = 0.14 + 0.2 * chance(blade);
    return `M${col + 0.08 + blade / 3} ${row}l${0.2 * chance(blade + 3) - 0.05} ${-tall}L${col + 0.22 + blade / 3} ${row}z`;
  });
  fill(context, '#4fae50', blades.join(''));
  if (chance(7) > 0.2) return;
  const [x, y] = [col + 0.2 + 0.6 * chance(8), row - 0.3 - 0.12 * chance(9)];
  line(context, '#3f9448', 0.04, `M${x} ${y}V${row}`);
  oval(context, PETALS[Math.floor(chance(10) * PETALS.length)] ?? '', x, y, 0.11);
  oval(context, '#f5b431', x, y, 0.04);
}

function paintVine(context: Context2D, col: number, row: number): void {
  if (noise(col, row, 14) > 0.35) return;
  const [x, length] = [col + 0.25 + 0.5 * noise(col, row, 15), 0.3 + 0.45 * noise(col, row, 16)];
  line(context, '#2f7a3f', 0.045, `M${x} ${row + 0.95}q.12 ${length / 2} 0 ${length}`);
  oval(context, '#3f9a4b', x + 0.13, row + 0.95 + length / 2, 0.11, 0.055, 0.6);
  oval(context, '#3f9a4b', x - 0.06, row + 0.95 + length, 0.11, 0.055, -0.9);
}

/** Old iron, with a raised middle and lichen. */
function paintBoss(context: Context2D, col: number, row: number, isExposed: boolean): void {
  fill(context, '#969d9e', `M${col + 0.5} ${row + 0.24}l.26 .26h-.52z`);
  fill(context, '#52585e', `M${col + 0.5} ${row + 0.76}l.26 -.26h-.52z`);
  if (isExposed) roundRect(context, '#c2ccc6', col + 0.02, row + 0.02, 0.96, 0.07);
  if (noise(col, row, 1) < 0.2) oval(context, '#7fae5a66', col + 0.3 + 0.4 * noise(col, row, 2), row + 0.85, 0.24, 0.1);
}

function paintScenery(context: Context2D, map: Size, area: Area): void {
  for (const { colour, ground, spacing, tall } of WOODS) {
    const heightAt = (col: number): number => map.height * ground + 1.1 * Math.sin(col / 7 + tall);
    if (area.bottom < map.height * ground - 1.2 * tall - 1.1) continue;
    eachAcross(area, spacing, tall / 3, (x, chance) =>
      paintFir(context, colour, x, heightAt(x) + 0.4, tall * (0.65 + 0.55 * chance(1))),
    );
    paintRidge(context, colour, area, heightAt);
  }
  const [x, y] = [map.width * 0.72, Math.min(5, map.height * 0.2)];
  if (touches(area, x, y, 7)) {
    oval(context, '#b4c9c0', x - 0.5, y - 0.3, 0.38);
    oval(context, '#b4c9c0', x + 0.55, y + 0.6, 0.24);
    oval(context, '#d5e4d6', x, y, 1.6);
    glow(context, '#bfe8dc', '44', x, y, 7);
  }
  paintStars(context, area, map.height * 0.5);
}

function paintFir(context: Context2D, colour: string, x: number, foot: number, tall: number): void {
  const tiers = [0, 1, 2, 3].map((tier) => {
    const half = tall * (0.11 + 0.05 * tier);
    return `M${x} ${foot - tall * (1 - 0.18 * tier)}l${half} ${tall * (0.28 + 0.05 * tier)}h${-2 * half}z`;
  });
  fill(context, colour, tiers.join(''));
}
