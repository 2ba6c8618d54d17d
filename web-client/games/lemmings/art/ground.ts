/** The static parts of a map. Units are cells. */
import type { MapLook } from '../../../../shared/games/lemmings/view.ts';
import { TILE } from '../../../../shared/games/lemmings/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { sizeOf } from '../viewport/camera.ts';
import { paintBackdrop } from './backdrop.ts';
import { paintEarth } from './earth.ts';
import type { SteelArt } from './looks/look-art.ts';
import { artOf } from './looks.ts';
import { type Area, eachCell, fill, glow, line, noise, oval, roundRect, translated } from './shapes.ts';

/** How far a cell affects the picture round it, in cells. An exit's light goes further than any other tile's art. */
const TILE_REACH = 1;
const EXIT_REACH = 3;
/** In device pixels per cell. Below this, stones and rivets are too small to see and are skipped. */
const DETAIL_FROM_PX = 9;
/** In cells from the top of a water cell. Static water is painted below this line, and waves above it. */
export const WATER_LINE = 0.4;
export const WATER = '#2b78ab';

export function reachOf(tile: string): number {
  return tile === TILE.exit ? EXIT_REACH : TILE_REACH;
}

/** The canvas must be blank in `area`. A cell looks the same whichever area it is painted with. */
export function paintGround(context: Context2D, rows: readonly string[], area: Area, look?: MapLook): void {
  const art = artOf(look);
  const pixel = 1 / context.getTransform().a;
  const detailed = pixel <= 1 / DETAIL_FROM_PX;
  const map = sizeOf(rows);
  context.save();
  context.beginPath();
  context.rect(0, 0, map.width, map.height);
  context.clip();
  paintEarth(context, rows, area, detailed, art.earth);
  eachCell(rows, area, TILE_REACH, (tile, col, row) => {
    if (tile === TILE.steel) {
      paintSteel(context, art.steel, col, row, pixel);
      if (!detailed) return;
      art.steel.paintFace(context, col, row, rows[row - 1]?.[col] === TILE.empty);
      paintRivets(context, art.steel, col, row);
    } else if (tile === TILE.water) paintWater(context, rows, col, row, pixel);
    else if (tile === TILE.stairRight || tile === TILE.stairLeft) {
      translated(context, col + 0.5, row, () => paintStair(context, tile === TILE.stairRight ? 1 : -1));
    }
  });
  eachCell(rows, area, EXIT_REACH, (tile, col, row) => {
    if (tile !== TILE.exit) return;
    const roomy = rows[row - 1]?.[col] === TILE.empty && ![col - 1, col + 1].some((next) => rows[row]?.[next] === tile);
    translated(context, col + 0.5, row + 1, () => paintDoorway(context, roomy ? 1.5 : 1));
  });
  context.restore();
  paintBackdrop(context, map, area, art);
}

function paintSteel(context: Context2D, { seam, plates }: SteelArt, col: number, row: number, pixel: number): void {
  context.fillStyle = seam;
  context.fillRect(col, row, 1 + pixel, 1 + pixel);
  context.fillStyle = plates[noise(col, row) < 0.5 ? 0 : 1];
  context.fillRect(col + 0.04, row + 0.04, 0.92, 0.92);
}

function paintRivets(context: Context2D, { seam, rivet }: SteelArt, col: number, row: number): void {
  for (const x of [0.19, 0.81]) {
    for (const y of [0.22, 0.76]) {
      oval(context, seam, col + x, row + y + 0.025, 0.055);
      oval(context, rivet, col + x, row + y, 0.045);
    }
  }
}

function paintWater(context: Context2D, rows: readonly string[], col: number, row: number, pixel: number): void {
  const deep = rows[row - 1]?.[col] === TILE.water;
  const top = deep ? row : row + WATER_LINE;
  const shade = context.createLinearGradient(0, row + WATER_LINE, 0, row + 1);
  shade.addColorStop(0, deep ? '#1d5088' : WATER);
  shade.addColorStop(1, '#1d5088');
  context.fillStyle = shade;
  context.fillRect(col, top, 1 + pixel, row + 1 - top + pixel);
  if (deep && noise(col, row) < 0.3) oval(context, '#9fdcff33', col + 0.2 + 0.6 * noise(col, row, 1), row + 0.5, 0.06);
}

function paintStair(context: Context2D, direction: number): void {
  context.scale(direction, 1);
  line(context, '#6e4222', 0.13, 'M-.55 .98L.42 .06');
  for (const [left, top] of [
    [-0.72, 0.5],
    [-0.25, 0],
  ] as const) {
    roundRect(context, '#8f5a2b', left, top, 0.74, 0.2, 0.04);
    roundRect(context, '#f0bd72', left, top, 0.74, 0.11, 0.04);
    oval(context, '#4a2a16', left + 0.55, top + 0.12, 0.025);
  }
}

/** The origin is the middle of the door's bottom edge. */
function paintDoorway(context: Context2D, size: number): void {
  glow(context, '#ffb84d', '66', 0, -0.6, 2.4);
  context.scale(size, size);
  roundRect(context, '#3a2a30', -0.52, -1.04, 1.04, 1.04, [0.52, 0.52, 0, 0]);
  roundRect(context, '#c9a27c', -0.48, -1, 0.96, 1, [0.48, 0.48, 0, 0]);
  line(context, '#7b5a48', 0.025, 'M-.47 -.25h.94M-.47 -.52h.94M-.34 -.85L0 -.5L.34 -.85');
  const light = context.createLinearGradient(0, -0.85, 0, 0);
  light.addColorStop(0, '#ff9d36');
  light.addColorStop(1, '#fff6d2');
  fill(context, light, 'M-.33 0v-.52a.33 .33 0 0 1 .66 0v.52z');
  fill(context, '#f0d3a6', 'M-.1 -1.05h.2l-.035 .23h-.13z');
  roundRect(context, '#ffe2a0', -0.52, -0.07, 1.04, 0.07, 0.03);
}
