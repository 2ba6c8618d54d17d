/** All of a map that stands still. The pen measures in cells. */
import { TILE } from '../../../../shared/games/lemmings/view.ts';
import type { Pen } from '../../../kit/canvas.ts';
import { sizeOf } from '../viewport/camera.ts';
import { paintBackdrop } from './backdrop.ts';
import { paintEarth } from './earth.ts';
import { type Area, at, eachCell, fill, glow, line, noise, oval, slab } from './shapes.ts';

/** How far from a cell, in cells, its art can reach. */
export const REACH = 3;
/** With fewer of the screen's pixels to a cell, stones and rivets would only be specks. */
const DETAIL_FROM_PX = 9;
/** How far under its cell's top the still part of water begins. The waves are above it. */
export const WATER_LINE = 0.4;
export const WATER = '#2b78ab';

export function paintGround(pen: Pen, rows: readonly string[], area: Area): void {
  const pixel = 1 / pen.getTransform().a;
  const detailed = pixel <= 1 / DETAIL_FROM_PX;
  const map = sizeOf(rows);
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, map.width, map.height);
  pen.clip();
  paintEarth(pen, rows, area, detailed);
  eachCell(rows, area, 1, (tile, col, row) => {
    if (tile === TILE.steel) paintSteel(pen, col, row, pixel, detailed);
    else if (tile === TILE.water) paintWater(pen, rows, col, row, pixel);
    else if (tile === TILE.stairRight || tile === TILE.stairLeft) {
      at(pen, col + 0.5, row, () => paintStair(pen, tile === TILE.stairRight ? 1 : -1));
    }
  });
  eachCell(rows, area, REACH, (tile, col, row) => {
    if (tile !== TILE.exit) return;
    const roomy = rows[row - 1]?.[col] === TILE.empty && ![col - 1, col + 1].some((next) => rows[row]?.[next] === tile);
    at(pen, col + 0.5, row + 1, () => paintDoorway(pen, roomy ? 1.5 : 1));
  });
  pen.restore();
  paintBackdrop(pen, map, area);
}

function paintSteel(pen: Pen, col: number, row: number, pixel: number, detailed: boolean): void {
  pen.fillStyle = '#2b2b3c';
  pen.fillRect(col, row, 1 + pixel, 1 + pixel);
  pen.fillStyle = noise(col, row) < 0.5 ? '#565b70' : '#50546a';
  pen.fillRect(col + 0.04, row + 0.04, 0.92, 0.92);
  if (!detailed) return;
  slab(pen, '#8990a6', col + 0.04, row + 0.04, 0.92, 0.05);
  slab(pen, '#3e4054', col + 0.04, row + 0.89, 0.92, 0.07);
  fill(pen, '#ffffff0d', `M${col + 0.04} ${row + 0.7}l.66 -.66h.22l-.88 .88z`);
  for (const across of [0.19, 0.81]) {
    for (const down of [0.22, 0.76]) {
      oval(pen, '#2b2b3c', col + across, row + down + 0.025, 0.055);
      oval(pen, '#a5aabd', col + across, row + down, 0.045);
    }
  }
}

function paintWater(pen: Pen, rows: readonly string[], col: number, row: number, pixel: number): void {
  const deep = rows[row - 1]?.[col] === TILE.water;
  const top = deep ? row : row + WATER_LINE;
  const shade = pen.createLinearGradient(0, row + WATER_LINE, 0, row + 1);
  shade.addColorStop(0, deep ? '#1d5088' : WATER);
  shade.addColorStop(1, '#1d5088');
  pen.fillStyle = shade;
  pen.fillRect(col, top, 1 + pixel, row + 1 - top + pixel);
  if (deep && noise(col, row) < 0.3) oval(pen, '#9fdcff33', col + 0.2 + 0.6 * noise(col, row, 1), row + 0.5, 0.06);
}

function paintStair(pen: Pen, direction: number): void {
  pen.scale(direction, 1);
  line(pen, '#6e4222', 0.13, 'M-.55 .98L.42 .06');
  for (const [left, top] of [
    [-0.72, 0.5],
    [-0.25, 0],
  ] as const) {
    slab(pen, '#8f5a2b', left, top, 0.74, 0.2, 0.04);
    slab(pen, '#f0bd72', left, top, 0.74, 0.11, 0.04);
    oval(pen, '#4a2a16', left + 0.55, top + 0.12, 0.025);
  }
}

/** The origin is the middle of its sill. */
function paintDoorway(pen: Pen, size: number): void {
  glow(pen, '#ffb84d', '66', 0, -0.6, 2.4);
  pen.scale(size, size);
  slab(pen, '#3a2a30', -0.52, -1.04, 1.04, 1.04, [0.52, 0.52, 0, 0]);
  slab(pen, '#c9a27c', -0.48, -1, 0.96, 1, [0.48, 0.48, 0, 0]);
  line(pen, '#7b5a48', 0.025, 'M-.47 -.25h.94M-.47 -.52h.94M-.34 -.85L0 -.5L.34 -.85');
  const light = pen.createLinearGradient(0, -0.85, 0, 0);
  light.addColorStop(0, '#ff9d36');
  light.addColorStop(1, '#fff6d2');
  fill(pen, light, 'M-.33 0v-.52a.33 .33 0 0 1 .66 0v.52z');
  fill(pen, '#f0d3a6', 'M-.1 -1.05h.2l-.035 .23h-.13z');
  slab(pen, '#ffe2a0', -0.52, -0.04, 1.04, 0.07, 0.03);
}
