/** The cave's background. */
import type { Context2D } from '../../../kit/canvas.ts';
import type { Size } from '../../../kit/math.ts';
import { type Area, glow, noise, oval } from './shapes.ts';

/** In cells: the spacing of the rock pillars, and of the glow-worms. */
const PILLARS = [
  { spacing: 7, colour: '#0e0a1a38' },
  { spacing: 11, colour: '#0e0a1a4d' },
];
const GLOW_WORM_SPACING = 4;

/** Paints behind the canvas's existing content, so the nearest layer is painted first. */
export function paintBackdrop(context: Context2D, map: Size, area: Area): void {
  context.save();
  context.globalCompositeOperation = 'destination-over';
  context.beginPath();
  context.rect(0, 0, map.width, map.height);
  context.clip();
  paintGlowWorms(context, area);
  for (const { spacing, colour } of PILLARS) {
    context.fillStyle = colour;
    for (let index = Math.floor(area.left / spacing) - 1; index <= area.right / spacing + 1; index++) {
      paintPillar(context, (index + noise(index, spacing) * 0.6) * spacing, spacing / 7, area);
    }
  }
  const air = context.createLinearGradient(0, 0, 0, map.height);
  air.addColorStop(0, '#43293a');
  air.addColorStop(0.5, '#2c2040');
  air.addColorStop(1, '#1c2038');
  context.fillStyle = air;
  context.fillRect(0, 0, map.width, map.height);
  context.restore();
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

function paintGlowWorms(context: Context2D, { left, top, right, bottom }: Area): void {
  for (let row = Math.floor(top / GLOW_WORM_SPACING) - 1; row <= bottom / GLOW_WORM_SPACING + 1; row++) {
    for (let col = Math.floor(left / GLOW_WORM_SPACING) - 1; col <= right / GLOW_WORM_SPACING + 1; col++) {
      if (noise(col, row, 1) > 0.4) continue;
      const [x, y] = [(col + noise(col, row, 2)) * GLOW_WORM_SPACING, (row + noise(col, row, 3)) * GLOW_WORM_SPACING];
      const colour = noise(col, row, 4) < 0.6 ? '#ffb84d' : '#6fd8d0';
      oval(context, `${colour}77`, x, y, 0.04);
      glow(context, colour, '22', x, y, 0.6);
    }
  }
}
