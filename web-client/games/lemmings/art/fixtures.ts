/** The animated parts of a map: waves, traps, the exits' sparks and the hatch. Units are cells. */
import { type Level, TILE } from '../../../../shared/games/lemmings/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { WATER, WATER_LINE } from './ground.ts';
import { type Area, eachCell, fill, glow, line, noise, oval, roundRect, translated } from './shapes.ts';

export type Scenery = Pick<Level, 'rows' | 'entrance'>;

const JAW = 'M0 0Q.3 .06 .5 -.06L.44 -.26 .37 -.08 .29 -.26 .22 -.07 .14 -.22 .08 -.05z';

export function paintFixtures(context: Context2D, { rows, entrance }: Scenery, area: Area, seconds: number): void {
  const [waves, crests] = [new Path2D(), new Path2D()];
  eachCell(rows, area, 1, (tile, col, row) => {
    if (tile === TILE.water && rows[row - 1]?.[col] !== TILE.water) addWave(waves, crests, col, row, seconds);
    else if (tile === TILE.trap)
      translated(context, col + 0.5, row + 1, () => paintTrap(context, seconds + noise(col, row) * 2));
    else if (tile === TILE.exit) paintSparks(context, col, row, seconds);
  });
  fill(context, WATER, waves);
  line(context, '#a8e4ff', 0.06, crests);
  translated(context, entrance.col + 0.5, entrance.row, () => paintHatch(context));
}

function addWave(waves: Path2D, crests: Path2D, col: number, row: number, seconds: number): void {
  waves.moveTo(col, row + WATER_LINE + 0.05);
  for (let x = col; x <= col + 1; x += 0.25) {
    const y = row + 0.24 + 0.06 * Math.sin(x * 3 + seconds * 2.4) + 0.03 * Math.sin(x * 5 - seconds * 1.7);
    waves.lineTo(x, y);
    if (x === col) crests.moveTo(x, y);
    else crests.lineTo(x, y);
  }
  waves.lineTo(col + 1, row + WATER_LINE + 0.05);
}

/** Iron jaws that open slowly and snap shut, over a red eye. */
function paintTrap(context: Context2D, seconds: number): void {
  const cycle = (seconds / 1.8) % 1;
  const shut = cycle < 0.08 ? cycle / 0.08 : Math.max(0, 1 - (cycle - 0.08) * 2.2);
  glow(context, '#ff3b3b', '77', 0, -0.35, 0.75);
  for (const side of [1, -1]) {
    translated(context, 0.05 * side, -0.2, () => {
      context.scale(side * 1.15, 1.15);
      context.rotate(-0.4 - 0.8 * shut);
      fill(context, '#f2ecf0', JAW);
      line(context, '#b8323c', 0.11, 'M0 .02Q.3 .08 .5 -.04');
    });
  }
  roundRect(context, '#33283a', -0.42, -0.2, 0.84, 0.2, [0.14, 0.14, 0, 0]);
  oval(context, '#33283a', 0, -0.2, 0.17);
  oval(context, '#ff5a48', 0, -0.2, 0.1);
  oval(context, '#2a0d12', 0, -0.2, 0.025, 0.08);
}

function paintSparks(context: Context2D, col: number, row: number, seconds: number): void {
  for (let spark = 0; spark < 4; spark++) {
    const risen = (seconds / 2.4 + spark / 4) % 1;
    const x = col + 0.5 + 0.45 * Math.sin(spark * 2.2 + risen * 3);
    oval(context, '#ffe9b0', x, row + 0.7 - 1.7 * risen, 0.055 * Math.sin(risen * Math.PI));
  }
}

/** The hatch stays mostly within its cell, because many entrances are in the map's top row. */
function paintHatch(context: Context2D): void {
  const beam = context.createLinearGradient(0, 0, 0, 2.4);
  beam.addColorStop(0, '#bfe6ff66');
  beam.addColorStop(1, '#bfe6ff00');
  fill(context, beam, 'M-.5 .1h1l.5 2.3h-2z');
  for (const flap of ['M-.56 .12l-.3 .62', 'M.56 .12l.3 .62']) {
    line(context, '#4a2a16', 0.2, flap);
    line(context, '#d69a55', 0.12, flap);
  }
  fill(context, '#4a2a16', 'M-.86 -.12L0 -.66 .86 -.12z');
  line(context, '#d9603b', 0.15, 'M-.88 -.14L0 -.66 .88 -.14');
  oval(context, '#ffd27d', 0, -0.32, 0.09);
  roundRect(context, '#a86a34', -0.76, -0.14, 1.52, 0.32, 0.07);
  roundRect(context, '#e2f4ff', -0.48, 0.04, 0.96, 0.14, 0.06);
}
