/** Speeds, fright times and fruit of `arcade`, by level. */
import { ahead, DIRECTIONS, type Rows, sameCell, widthOf, wrappingGhostStep } from '../maze.ts';
import type { Cell, ContinuousActor } from '../view.ts';

/** Cells a second on level 1. */
const SPEEDS = { pacman: 7.6, normal: 7.1, frightened: 4.7, tunnel: 3.8, eyes: 15 };
/** Speed multipliers. Each of these three tables starts at level 1, and its last entry applies to all later levels. */
const SPEED_FACTORS = [1, 1.06, 1.12, 1.18, 1.25];
const FRIGHT_SECONDS = [6, 5, 4, 3, 2];
const FRUIT_POINTS = [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000];
/** Fruit appears when these fractions of the pellets have been eaten. */
const FRUIT_SHARES = [70 / 244, 170 / 244];
/** How far a tunnel reaches in from the edge, in cells. */
const TUNNEL_LENGTH = 5;

function onLevel(table: readonly number[], level: number): number {
  return table[Math.min(level, table.length) - 1] ?? 0;
}

export function frightMs(level: number): number {
  return onLevel(FRIGHT_SECONDS, level) * 1000;
}

export function fruitPoints(level: number): number {
  return onLevel(FRUIT_POINTS, level);
}

export function bringsFruit(eaten: number, pellets: number): boolean {
  return FRUIT_SHARES.some((share) => Math.round(share * pellets) === eaten);
}

export function stepMs(rows: Rows, actor: ContinuousActor, level: number): number {
  return Math.round(1000 / (speedOf(rows, actor) * onLevel(SPEED_FACTORS, level)));
}

function speedOf(rows: Rows, actor: ContinuousActor): number {
  if (actor.role === 'pacman') return SPEEDS.pacman;
  return actor.state !== 'eyes' && inTunnel(rows, actor) ? SPEEDS.tunnel : SPEEDS[actor.state];
}

/** A tunnel is a straight run to an edge that wraps. */
function inTunnel(rows: Rows, cell: Cell): boolean {
  const toEdge = {
    up: cell.row,
    left: cell.col,
    down: rows.length - 1 - cell.row,
    right: widthOf(rows) - 1 - cell.col,
  };
  return DIRECTIONS.some((direction) => {
    if (toEdge[direction] >= TUNNEL_LENGTH) return false;
    const run = Array.from({ length: toEdge[direction] + 1 }, (_, cells) => ahead(cell, direction, cells));
    return run.every((from) => !sameCell(wrappingGhostStep(rows, from, direction), from));
  });
}
