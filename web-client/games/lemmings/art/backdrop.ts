/** The far side of the cave. */
import type { Pen } from '../../../kit/canvas.ts';
import type { Size } from '../viewport/camera.ts';
import { type Area, glow, noise, oval } from './shapes.ts';

/** In cells: the spacing of the rock pillars, and of the glow-worms. */
const PILLARS = [
  { apart: 7, colour: '#0e0a1a38' },
  { apart: 11, colour: '#0e0a1a4d' },
];
const WORMS_APART = 4;

/** It goes behind what is painted already, so the nearest things come first. */
export function paintBackdrop(pen: Pen, map: Size, area: Area): void {
  pen.save();
  pen.globalCompositeOperation = 'destination-over';
  pen.beginPath();
  pen.rect(0, 0, map.width, map.height);
  pen.clip();
  paintGlowWorms(pen, area);
  for (const { apart, colour } of PILLARS) {
    pen.fillStyle = colour;
    for (let index = Math.floor(area.left / apart) - 1; index <= area.right / apart + 1; index++) {
      paintPillar(pen, (index + noise(index, apart) * 0.6) * apart, apart / 7, area);
    }
  }
  const air = pen.createLinearGradient(0, 0, 0, map.height);
  air.addColorStop(0, '#43293a');
  air.addColorStop(0.5, '#2c2040');
  air.addColorStop(1, '#1c2038');
  pen.fillStyle = air;
  pen.fillRect(0, 0, map.width, map.height);
  pen.restore();
}

function paintPillar(pen: Pen, middle: number, girth: number, { top, bottom }: Area): void {
  const seed = Math.round(middle * 10);
  const edge = (row: number, side: number): number =>
    middle + side * girth * (0.85 + 0.55 * Math.sin(row / 2.9 + seed) + 0.3 * noise(seed, row, side));
  pen.beginPath();
  for (let row = Math.floor(top); row <= Math.ceil(bottom); row++) pen.lineTo(edge(row, -1), row);
  for (let row = Math.ceil(bottom); row >= Math.floor(top); row--) pen.lineTo(edge(row, 1), row);
  pen.fill();
}

function paintGlowWorms(pen: Pen, { left, top, right, bottom }: Area): void {
  for (let row = Math.floor(top / WORMS_APART) - 1; row <= bottom / WORMS_APART + 1; row++) {
    for (let col = Math.floor(left / WORMS_APART) - 1; col <= right / WORMS_APART + 1; col++) {
      if (noise(col, row, 1) > 0.4) continue;
      const [across, down] = [(col + noise(col, row, 2)) * WORMS_APART, (row + noise(col, row, 3)) * WORMS_APART];
      const colour = noise(col, row, 4) < 0.6 ? '#ffb84d' : '#6fd8d0';
      oval(pen, `${colour}77`, across, down, 0.04);
      glow(pen, colour, '22', across, down, 0.6);
    }
  }
}
