/** The animated parts of a map: waves, traps and the exits' sparks. Units are cells. */
import { type Cell, TILE } from '../../../../shared/games/lemmings/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { WATER, WATER_LINE } from './ground.ts';
import { type Area, fill, glow, line, noise, oval, roundRect, translated } from './shapes.ts';
import type { Picture, Stamps } from './stamps.ts';

/** A trap, an exit or a stretch of the water's surface. It covers `length` cells to the right. */
export interface Fixture extends Cell {
  readonly tile: string;
  readonly length: number;
}

const JAW = 'M0 0Q.3 .06 .5 -.06L.44 -.26 .37 -.08 .29 -.26 .22 -.07 .14 -.22 .08 -.05z';
/** The pictures of a trap between open and shut. */
const TRAP_FRAMES = 32;
const WAVE_STEP = 0.25;
const CREST = '#a8e4ff';
const CREST_WIDTH = 0.06;
const ANIMATED_TILES = new RegExp(`[${TILE.exit}${TILE.trap}]|${TILE.water}+`, 'g');

const SPARKS: Area = { left: -0.05, top: -1.05, right: 1.05, bottom: 0.75 };

export function findFixtures(rows: readonly string[]): Fixture[] {
  const fixtures: Fixture[] = [];
  rows.forEach((tiles, row) => {
    for (const { 0: run, index } of tiles.matchAll(ANIMATED_TILES)) {
      const tile = run.charAt(0);
      let start = index;
      for (let col = index; col <= index + run.length; col++) {
        const isUnderWater = tile === TILE.water && rows[row - 1]?.[col] === TILE.water;
        if (col < index + run.length && !isUnderWater) continue;
        if (col > start) fixtures.push({ tile, row, col: start, length: col - start });
        start = col + 1;
      }
    }
  });
  return fixtures;
}

/** Returns the fixtures whose art can reach into `area`. Water is cut to it. */
export function fixturesIn(fixtures: readonly Fixture[], { left, top, right, bottom }: Area): Fixture[] {
  const seen: Fixture[] = [];
  for (const { tile, row, col, length } of fixtures) {
    const [start, end] = [Math.max(col, Math.floor(left) - 1), Math.min(col + length, Math.ceil(right) + 1)];
    if (start < end && row > top - 2 && row < bottom + 1) seen.push({ tile, row, col: start, length: end - start });
  }
  return seen;
}

export function paintFixtures(stamps: Stamps, fixtures: readonly Fixture[], seconds: number): void {
  for (const { tile, row, col, length } of fixtures) {
    if (tile === TILE.water)
      stamps.freehand(col, row, { left: -0.05, top: 0.1, right: length + 0.05, bottom: 0.5 }, (context) =>
        paintWaves(context, col, length, seconds),
      );
    else if (tile === TILE.trap) stamps.place(trapPicture(seconds + noise(col, row) * 2), col + 0.5, row + 1);
    else stamps.freehand(col, row, SPARKS, (context) => paintSparks(context, seconds));
  }
}

/** The origin is the corner of the first cell, which is in column `col`. */
function paintWaves(context: Context2D, col: number, length: number, seconds: number): void {
  const heights = Array.from({ length: length / WAVE_STEP + 1 }, (_, step) => {
    const along = col + step * WAVE_STEP;
    return 0.24 + 0.06 * Math.sin(along * 3 + seconds * 2.4) + 0.03 * Math.sin(along * 5 - seconds * 1.7);
  });
  const fillBelow = (colour: string, offset: number, bottom: number): void => {
    context.fillStyle = colour;
    context.beginPath();
    context.moveTo(0, bottom);
    for (const [step, height] of heights.entries()) context.lineTo(step * WAVE_STEP, height + offset);
    context.lineTo(length, bottom);
    context.fill();
  };
  // The crest is filled first, and the water over all but its top edge. Two fills cost less than a fill and a stroke.
  fillBelow(CREST, -CREST_WIDTH / 2, WATER_LINE);
  fillBelow(WATER, CREST_WIDTH / 2, WATER_LINE + 0.05);
}

/** The jaws open slowly and snap shut. */
function trapPicture(seconds: number): Picture {
  const cycle = (seconds / 1.8) % 1;
  const shut = cycle < 0.08 ? cycle / 0.08 : Math.max(0, 1 - (cycle - 0.08) * 2.2);
  const frame = Math.round(shut * TRAP_FRAMES);
  return {
    key: `trap ${frame}`,
    bounds: { left: -0.75, top: -1.1, right: 0.75, bottom: 0.4 },
    paint: (context) => paintTrap(context, frame / TRAP_FRAMES),
  };
}

/** Iron jaws over a red eye. `shut` is from 0 to 1. */
function paintTrap(context: Context2D, shut: number): void {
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

function paintSparks(context: Context2D, seconds: number): void {
  for (let spark = 0; spark < 4; spark++) {
    const risen = (seconds / 2.4 + spark / 4) % 1;
    const x = 0.5 + 0.45 * Math.sin(spark * 2.2 + risen * 3);
    oval(context, '#ffe9b0', x, 0.7 - 1.7 * risen, 0.055 * Math.sin(risen * Math.PI));
  }
}
