/** Brown earth and moss, among rock pillars and glow-worms. */
import type { Context2D } from '../../../../kit/canvas.ts';
import { type Area, fill, glow, noise, oval, roundRect } from '../shapes.ts';
import type { LookArt } from './look-art.ts';
import { eachScattered, paintStrata } from './scenery.ts';

const STONES = ['#a9744a', '#4d2c20', '#8d6a58', '#55321f'];
const PILLARS = [
  { spacing: 7, colour: '#0e0a1a38' },
  { spacing: 11, colour: '#0e0a1a4d' },
];

export const CAVE: LookArt = {
  swatch: { earth: '#96603a', air: '#221a32' },
  earth: {
    colour: '#68402a',
    light: '#f0a05a',
    shade: '#221217',
    corner: 0.26,
    paintTexture: (context, area) =>
      paintStrata(context, area, { spacing: 1.7, wave: 0.4, colours: ['#d98a4a1a', '#2a12182b'] }),
    paintDetail: paintStones,
    paintTop: paintMoss,
    paintOnTop: paintSprouts,
    paintBelow: paintRoots,
  },
  steel: { seam: '#2b2b3c', plates: ['#565b70', '#50546a'], rivet: '#a5aabd', paintFace: paintSheen },
  sky: ['#43293a', '#2c2040', '#1c2038'],
  paintScenery(context, _map, area) {
    eachScattered(area, 4, 0.4, (x, y, chance) => {
      const colour = chance < 0.6 ? '#ffb84d' : '#6fd8d0';
      oval(context, `${colour}77`, x, y, 0.04);
      glow(context, colour, '22', x, y, 0.6);
    });
    for (const { spacing, colour } of PILLARS) {
      context.fillStyle = colour;
      for (let index = Math.floor(area.left / spacing) - 1; index <= area.right / spacing + 1; index++) {
        paintPillar(context, (index + noise(index, spacing) * 0.6) * spacing, spacing / 7, area);
      }
    }
  },
};

function paintStones(context: Context2D, col: number, row: number): void {
  const chance = (salt: number): number => noise(col, row, salt);
  context.fillStyle = '#2a151555';
  context.fillRect(col + chance(1), row + chance(2), 0.07, 0.05);
  context.fillStyle = '#f0b87844';
  context.fillRect(col + chance(3), row + chance(4), 0.05, 0.05);
  if (chance(5) > 0.45) return;
  const [across, down, size] = [col + 0.2 + 0.6 * chance(6), row + 0.3 + 0.5 * chance(7), 0.07 + 0.15 * chance(8) ** 2];
  oval(context, '#2a151566', across, down + 0.035, size, size * 0.7, chance(9) - 0.5);
  oval(context, STONES[Math.floor(chance(10) * STONES.length)] ?? '', across, down, size, size * 0.7, chance(9) - 0.5);
}

function paintMoss(context: Context2D, col: number, row: number): void {
  roundRect(context, '#4d7a35', col - 0.04, row, 1.08, 0.22, 0.08);
  roundRect(context, '#93c355', col - 0.05, row - 0.03, 1.1, 0.12, 0.06);
}

function paintSprouts(context: Context2D, col: number, row: number): void {
  for (let tuft = 0; tuft < 3; tuft++) {
    oval(context, '#4d7a35', col + 0.17 + tuft / 3, row + 0.19, 0.17, 0.05 + 0.12 * noise(col, row, tuft));
  }
  const [root, tall] = [col + 0.15 + 0.7 * noise(col, row, 11), 0.1 + 0.16 * noise(col, row, 12)];
  fill(
    context,
    '#7fb249',
    `M${root - 0.09} ${row}l-.04 ${-tall * 0.7} .09 ${tall * 0.6} .05 ${-tall} .04 ${tall} .1 -.1 -.05 .15z`,
  );
  if (noise(col, row, 13) >= 0.07) return;
  roundRect(context, '#e9d9bd', root - 0.03, row - 0.18, 0.06, 0.2);
  roundRect(context, '#e8804a', root - 0.12, row - 0.28, 0.24, 0.12, [0.12, 0.12, 0.02, 0.02]);
}

function paintRoots(context: Context2D, col: number, row: number): void {
  if (noise(col, row, 14) > 0.3) return;
  const [root, length] = [col + 0.3 + 0.2 * noise(col, row, 15), 0.12 + 0.25 * noise(col, row, 16)];
  fill(context, '#44291f', `M${root - 0.06} ${row + 0.98}l.16 ${length} .16 ${-length}z`);
}

function paintSheen(context: Context2D, col: number, row: number): void {
  roundRect(context, '#8990a6', col + 0.04, row + 0.04, 0.92, 0.05);
  roundRect(context, '#3e4054', col + 0.04, row + 0.89, 0.92, 0.07);
  fill(context, '#ffffff0d', `M${col + 0.04} ${row + 0.7}l.66 -.66h.22l-.88 .88z`);
}

function paintPillar(context: Context2D, middle: number, halfWidth: number, { top, bottom }: Area): void {
  const seed = Math.round(middle * 10);
  const edge = (row: number, side: number): number =>
    middle + side * halfWidth * (0.85 + 0.55 * Math.sin(row / 2.9 + seed) + 0.3 * noise(seed, row, side));
  context.beginPath();
  for (let row = Math.floor(top); row <= Math.ceil(bottom); row++) context.lineTo(edge(row, -1), row);
  for (let row = Math.ceil(bottom); row >= Math.floor(top); row--) context.lineTo(edge(row, 1), row);
  context.fill();
}
