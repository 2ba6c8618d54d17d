/** The signs of a battle: whose each entrance and exit is, and where the sides are joined. Units are cells. */
import type { BattleView, Cell } from '../../../../shared/games/lemmings/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { clamp, type Point } from '../../../kit/math.ts';
import { paintEntrance } from '../art/hatch.ts';
import { type Area, fill, glow, line, oval, roundRect, translated } from '../art/shapes.ts';
import { battleMessages } from '../i18n/messages.ts';
import { type Livery, liveryOf } from './colonies.ts';

export type Battlefield = Pick<BattleView, 'rows' | 'bases' | 'wraps'>;

const NIGHT = '#120e18';
/** Browsers do not render text under a pixel high. */
const TEXT_UNITS_PER_CELL = 32;
/** How far to each side of its column a sign can extend. An exit's light goes furthest. */
const REACH = 3;
/** How far inside the viewport's edges the sign of an exit that is out of sight stays. */
const EDGE = { x: 2.6, y: 5.4 };

export function paintLandmarks(
  context: Context2D,
  { rows, bases, wraps }: Battlefield,
  own: number,
  seen: Area,
  wanted: Area,
): void {
  const width = rows[0]?.length ?? 0;
  const isWanted = (col: number): boolean => col > wanted.left - REACH && col < wanted.right + REACH;
  if (wraps && [0, width].some(isWanted)) paintSeams(context, width, rows.length);
  for (const [colony, { entrance, exits }] of bases.entries()) {
    const livery = liveryOf(colony);
    if (isWanted(entrance.col)) {
      paintEntrance(context, entrance, livery.colour);
      translated(context, entrance.col + 0.5, entrance.row - 1.05, () => paintHat(context, livery, 1.15));
    }
    for (const exit of exits.filter(({ col }) => isWanted(col)))
      translated(context, exit.col + 0.5, exit.row + 1, () => paintExitSign(context, livery));
  }
  const base = bases[own];
  if (!base) return;
  const { entrance, exits } = base;
  translated(context, entrance.col + 1.5, entrance.row - 0.9, () => paintTag(context, battleMessages.you, 0));
  for (const exit of exits) paintHomeTag(context, exit, liveryOf(own), seen);
}

/** Centred on the origin. */
export function paintHat(context: Context2D, { colour, hat }: Livery, size: number, outline = NIGHT): void {
  translated(context, -size / 2, -size / 2, () => {
    context.scale(size / 24, size / 24);
    line(context, outline, 4, hat);
    fill(context, colour, hat);
  });
}

/** The origin is the middle of the door's bottom edge. */
function paintExitSign(context: Context2D, livery: Livery): void {
  glow(context, livery.colour, '44', 0, -1, 2.2);
  const arch = 'M-.78 0v-.8a.78 .78 0 0 1 1.56 0V0';
  line(context, NIGHT, 0.3, arch);
  line(context, livery.colour, 0.18, arch);
  translated(context, 0, -2.05, () => paintHat(context, livery, 1.35));
}

/** Out of sight, it stays at the edge of the viewport and points the way. */
function paintHomeTag(
  context: Context2D,
  { row, col }: Cell,
  livery: Livery,
  { left, top, right, bottom }: Area,
): void {
  const exit: Point = { x: col + 0.5, y: row + 0.5 };
  if (exit.x > left && exit.x < right && exit.y > top && exit.y < bottom) {
    translated(context, exit.x, exit.y + 1.1, () => paintTag(context, battleMessages.home, 0.5));
    return;
  }
  const [x, y] = [clamp(exit.x, left + EDGE.x, right - EDGE.x), clamp(exit.y, top + EDGE.y, bottom - EDGE.y)];
  translated(context, x, y, () => {
    translated(context, 0, 1.65, () => paintTag(context, battleMessages.home, 0.5));
    translated(context, 0, 0, () => {
      context.rotate(Math.atan2(exit.y - y, exit.x - x));
      fill(context, '#fff', 'M.55 -.6L1.55 0 .55 .6z');
    });
    oval(context, '#fff', 0, 0, 0.85);
    oval(context, NIGHT, 0, 0, 0.73);
    paintHat(context, livery, 0.95);
  });
}

/** `anchor` is the share of its width that lies left of the origin. */
function paintTag(context: Context2D, text: string, anchor: number): void {
  context.scale(1 / TEXT_UNITS_PER_CELL, 1 / TEXT_UNITS_PER_CELL);
  context.font = '800 22px Nunito, system-ui, sans-serif';
  const width = context.measureText(text).width + 20;
  roundRect(context, '#fff', -anchor * width, -15, width, 30, 15);
  context.fillStyle = NIGHT;
  context.fillText(text, 10 - anchor * width, 7.5);
}

function paintSeams(context: Context2D, width: number, height: number): void {
  for (const side of [1, -1]) {
    translated(context, side === 1 ? width : 0, 0, () => {
      context.scale(side, 1);
      const haze = context.createLinearGradient(-1.2, 0, 0, 0);
      haze.addColorStop(0, '#d9c8ff00');
      haze.addColorStop(1, '#d9c8ff55');
      fill(context, haze, `M-1.2 0H0V${height}h-1.2z`);
      for (let y = 1.5; y < height; y += 3) line(context, '#ffffffaa', 0.1, `M-.55 ${y - 0.3}l.3 .3-.3 .3`);
    });
  }
}
