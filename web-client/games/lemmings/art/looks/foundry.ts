/** Red brick and girders, before gears, pipes and the glow of furnaces. */
import type { Context2D } from '../../../../kit/canvas.ts';
import type { Size } from '../../../../kit/math.ts';
import { type Area, FULL_TURN, fill, glow, line, noise, oval, roundRect } from '../shapes.ts';
import type { LookArt } from './look-art.ts';
import { eachAcross, eachScattered, touches } from './scenery.ts';

/** In cells. A brick is one cell long. */
const COURSE = 0.5;
const MACHINERY = '#1a1418';
const GEAR_TOOTH = 0.45;

export const FOUNDRY: LookArt = {
  swatch: { earth: '#b5523c', air: '#241b1e' },
  earth: {
    colour: '#8f3d2f',
    light: '#ff9a66',
    shade: '#1f0e10',
    corner: 0.04,
    paintTexture: paintMortar,
    paintDetail: paintBricks,
    paintTop: paintCoping,
    paintOnTop: paintScrap,
    paintBelow: paintFittings,
  },
  steel: { seam: '#1b2026', plates: ['#5a6873', '#54616c'], rivet: '#b7c4cc', paintFace: paintGirder },
  sky: ['#1f2228', '#33262a', '#6a3020'],
  paintScenery,
};

function paintMortar(context: Context2D, { left, top, right, bottom }: Area): void {
  const joints = new Path2D();
  for (let course = Math.floor(top / COURSE) - 1; course <= bottom / COURSE + 1; course++) {
    joints.rect(left - 1, course * COURSE - 0.025, right - left + 2, 0.05);
    for (let col = Math.floor(left) - 1; col <= right + 1; col++) {
      joints.rect(col + (course % 2 ? 0.5 : 0) - 0.025, course * COURSE, 0.05, COURSE);
    }
  }
  fill(context, '#2e1618aa', joints);
}

function paintBricks(context: Context2D, col: number, row: number): void {
  for (const course of [0, 1]) {
    const kind = noise(col, row, course);
    if (kind > 0.5) continue;
    context.fillStyle = kind < 0.25 ? '#ffa0702b' : '#1f0e1033';
    context.fillRect(col + course / 2 + 0.03, row + course * COURSE + 0.03, 0.94, COURSE - 0.06);
  }
}

function paintCoping(context: Context2D, col: number, row: number): void {
  roundRect(context, '#8a7466', col - 0.04, row, 1.08, 0.2);
  roundRect(context, '#dcc3a6', col - 0.04, row - 0.02, 1.08, 0.12);
}

function paintScrap(context: Context2D, col: number, row: number): void {
  const [kind, x] = [noise(col, row, 11), col + 0.3 + 0.4 * noise(col, row, 12)];
  if (kind < 0.05) {
    line(context, '#c9973f', 0.06, `M${x} ${row}v-.2m-.13 -.13a.13 .13 0 1 0 .26 0a.13 .13 0 1 0 -.26 0`);
    oval(context, '#c9973f', x, row - 0.33, 0.04);
  } else if (kind < 0.14) {
    fill(context, '#5a4e55', `M${x - 0.22} ${row}l.08 -.13 .1 .03 .07 -.1 .13 .07 .07 .13z`);
  }
}

function paintFittings(context: Context2D, col: number, row: number): void {
  const [kind, x] = [noise(col, row, 14), col + 0.5];
  if (kind < 0.09) {
    glow(context, '#ffc861', '66', x, row + 1.3, 0.6);
    oval(context, '#ffe9b0', x, row + 1.28, 0.08);
    fill(context, '#5d6b75', `M${x - 0.02} ${row + 1}h.04v.12l.17 .14h-.38l.17 -.14z`);
  } else if (kind < 0.18) {
    line(context, '#6f6a72', 0.045, `M${x} ${row + 1}v.1m0 .07v.1m0 .07v.08a.08 .08 0 1 1 -.08 .08`);
  }
}

function paintGirder(context: Context2D, col: number, row: number, isExposed: boolean): void {
  const [x, y] = [col + 0.19, row + 0.22];
  line(context, '#323b44', 0.17, `M${x} ${y}l.62 .54m0 -.54l-.62 .54`);
  line(context, '#82929d', 0.09, `M${x} ${y}l.62 .54m0 -.54l-.62 .54`);
  if (!isExposed) return;
  roundRect(context, '#e5b53a', col, row, 1, 0.15);
  fill(context, '#1b2026', `M${col + 0.15} ${row}h.25l-.15 .15h-.25zm.5 0h.25l-.15 .15h-.25z`);
}

function paintScenery(context: Context2D, map: Size, area: Area): void {
  eachScattered(area, 3, 0.4, (x, y, chance) => {
    if (y > map.height * chance) oval(context, '#ff9a4d99', x, y, 0.04);
  });
  eachAcross(area, 13, 0.6, (x) => paintPipe(context, x, area));
  eachScattered(area, 9, 0.6, (x, y, chance) => {
    const radius = 1.6 + 2.2 * chance;
    if (touches(area, x, y, radius + 2 * GEAR_TOOTH)) paintGear(context, x, y, radius);
  });
  eachAcross(area, 6, 3.5, (x, chance) => {
    const top = map.height * (0.4 + 0.3 * chance(1));
    for (const side of [-1.5, -0.3, 0.9]) {
      if (chance(side * 10) < 0.6) roundRect(context, '#ff8a3d30', x + side, top + 1.5, 0.6, 1.1, [0.3, 0.3, 0, 0]);
    }
    fill(context, '#2a1d20', `M${x - 3} ${map.height}V${top}l2 -1v1l2 -1v1h.5l.15 -5h.8l.15 5h.4V${map.height}z`);
  });
}

function paintPipe(context: Context2D, x: number, { top, bottom }: Area): void {
  context.fillStyle = '#352b30';
  for (let row = Math.floor(top / 4) * 4; row <= bottom; row += 4) context.fillRect(x - 0.5, row, 1, 0.3);
  context.fillRect(x - 0.22, top - 1, 0.12, bottom - top + 2);
  context.fillStyle = MACHINERY;
  context.fillRect(x - 0.35, top - 1, 0.7, bottom - top + 2);
}

function paintGear(context: Context2D, x: number, y: number, radius: number): void {
  const teeth = Math.round(radius * 5);
  const at = (turns: number, distance: number): [number, number] => [
    x + distance * Math.cos(turns * FULL_TURN),
    y + distance * Math.sin(turns * FULL_TURN),
  ];
  const gear = new Path2D();
  for (let corner = 0; corner < 4 * teeth; corner++) {
    gear.lineTo(...at(corner / (4 * teeth), corner % 4 < 2 ? radius : radius + GEAR_TOOTH));
  }
  gear.closePath();
  for (let hole = 0; hole < 5; hole++) {
    const [across, down] = at(hole / 5 + radius, radius * 0.55);
    gear.moveTo(across + radius / 4.5, down);
    gear.arc(across, down, radius / 4.5, 0, FULL_TURN, true);
  }
  fill(context, `${MACHINERY}b0`, gear);
}
