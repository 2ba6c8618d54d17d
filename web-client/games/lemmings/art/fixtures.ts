/** The parts of a map that move: waves, traps, the exits' sparks and the hatch. The pen measures in cells. */
import { type Level, TILE } from '../../../../shared/games/lemmings/view.ts';
import type { Pen } from '../../../kit/canvas.ts';
import { WATER, WATER_LINE } from './ground.ts';
import { type Area, at, eachCell, fill, glow, line, noise, oval, slab } from './shapes.ts';

export type Scenery = Pick<Level, 'rows' | 'entrance'>;

const JAW = 'M0 0Q.3 .06 .5 -.06L.44 -.26 .37 -.08 .29 -.26 .22 -.07 .14 -.22 .08 -.05z';

export function paintFixtures(pen: Pen, { rows, entrance }: Scenery, area: Area, seconds: number): void {
  const [waves, crests] = [new Path2D(), new Path2D()];
  eachCell(rows, area, 1, (tile, col, row) => {
    if (tile === TILE.water && rows[row - 1]?.[col] !== TILE.water) addWave(waves, crests, col, row, seconds);
    else if (tile === TILE.trap) at(pen, col + 0.5, row + 1, () => paintTrap(pen, seconds + noise(col, row) * 2));
    else if (tile === TILE.exit) paintSparks(pen, col, row, seconds);
  });
  fill(pen, WATER, waves);
  line(pen, '#a8e4ff', 0.06, crests);
  at(pen, entrance.col + 0.5, entrance.row, () => paintHatch(pen));
}

function addWave(waves: Path2D, crests: Path2D, col: number, row: number, seconds: number): void {
  waves.moveTo(col, row + WATER_LINE + 0.05);
  for (let across = col; across <= col + 1; across += 0.25) {
    const down = row + 0.24 + 0.06 * Math.sin(across * 3 + seconds * 2.4) + 0.03 * Math.sin(across * 5 - seconds * 1.7);
    waves.lineTo(across, down);
    if (across === col) crests.moveTo(across, down);
    else crests.lineTo(across, down);
  }
  waves.lineTo(col + 1, row + WATER_LINE + 0.05);
}

/** Iron jaws that open slowly and snap shut, over a red eye. */
function paintTrap(pen: Pen, seconds: number): void {
  const cycle = (seconds / 1.8) % 1;
  const shut = cycle < 0.08 ? cycle / 0.08 : Math.max(0, 1 - (cycle - 0.08) * 2.2);
  glow(pen, '#ff3b3b', '77', 0, -0.35, 0.75);
  for (const side of [1, -1]) {
    at(pen, 0.05 * side, -0.2, () => {
      pen.scale(side * 1.15, 1.15);
      pen.rotate(-0.4 - 0.8 * shut);
      fill(pen, '#f2ecf0', JAW);
      line(pen, '#b8323c', 0.11, 'M0 .02Q.3 .08 .5 -.04');
    });
  }
  slab(pen, '#33283a', -0.42, -0.2, 0.84, 0.2, [0.14, 0.14, 0, 0]);
  oval(pen, '#33283a', 0, -0.2, 0.17);
  oval(pen, '#ff5a48', 0, -0.2, 0.1);
  oval(pen, '#2a0d12', 0, -0.2, 0.025, 0.08);
}

function paintSparks(pen: Pen, col: number, row: number, seconds: number): void {
  for (let spark = 0; spark < 4; spark++) {
    const risen = (seconds / 2.4 + spark / 4) % 1;
    const across = col + 0.5 + 0.45 * Math.sin(spark * 2.2 + risen * 3);
    oval(pen, '#ffe9b0', across, row + 0.7 - 1.7 * risen, 0.055 * Math.sin(risen * Math.PI));
  }
}

/** It keeps mostly within its cell, since many entrances are a gap in the map's top row. */
function paintHatch(pen: Pen): void {
  const beam = pen.createLinearGradient(0, 0, 0, 2.4);
  beam.addColorStop(0, '#bfe6ff66');
  beam.addColorStop(1, '#bfe6ff00');
  fill(pen, beam, 'M-.5 .1h1l.5 2.3h-2z');
  for (const flap of ['M-.56 .12l-.3 .62', 'M.56 .12l.3 .62']) {
    line(pen, '#4a2a16', 0.2, flap);
    line(pen, '#d69a55', 0.12, flap);
  }
  fill(pen, '#4a2a16', 'M-.86 -.12L0 -.66 .86 -.12z');
  line(pen, '#d9603b', 0.15, 'M-.88 -.14L0 -.66 .88 -.14');
  oval(pen, '#ffd27d', 0, -0.32, 0.09);
  slab(pen, '#a86a34', -0.76, -0.14, 1.52, 0.32, 0.07);
  slab(pen, '#e2f4ff', -0.48, 0.04, 0.96, 0.14, 0.06);
}
