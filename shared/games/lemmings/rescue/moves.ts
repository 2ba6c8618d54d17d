/** One tick of walking, falling or climbing. */
import { cellKey, type Ground } from '../ground.ts';
import { type Job, type Lemming, TILE } from '../view.ts';
import { isFloor, isWall, stairFor } from './terrain.ts';

/** A fall of more cells than this kills. */
export const SAFE_FALL = 6;
/** A floater's umbrella opens after this many cells. */
const UMBRELLA_AFTER = 2;

export interface TickContext {
  readonly ground: Ground;
  /** The `cellKey` of each cell with a blocker. */
  readonly blockers: ReadonlySet<number>;
}

export function withJob(lemming: Lemming, job: Job): Lemming {
  return { ...lemming, job, count: 0 };
}

export function turned(lemming: Lemming): Lemming {
  return { ...lemming, job: 'walking', count: 0, direction: lemming.direction === 1 ? -1 : 1 };
}

export function walk(lemming: Lemming, { ground, blockers }: TickContext): Lemming {
  const ahead = lemming.col + lemming.direction;
  const row = footing(lemming, ground);
  if (row !== undefined) return blockers.has(cellKey(row, ahead)) ? turned(lemming) : { ...lemming, row, col: ahead };
  if (lemming.basher && ground.at(lemming.row, ahead) === TILE.earth)
    return { ...withJob(lemming, 'bashing'), basher: false };
  return lemming.climber && !isWall(ground.at(lemming.row - 1, lemming.col))
    ? withJob(lemming, 'climbing')
    : turned(lemming);
}

/** The row in which a step ahead ends: the same, or one up or down. Undefined at a wall. */
function footing({ row, col, direction }: Lemming, ground: Ground): number | undefined {
  const ahead = ground.at(row, col + direction);
  const headroom = !isWall(ground.at(row - 1, col)) && !isWall(ground.at(row - 1, col + direction));
  if (headroom && (isWall(ahead) || ahead === stairFor(direction))) return row - 1;
  if (isWall(ahead)) return undefined;
  const stepsDown =
    ahead === TILE.empty &&
    !isFloor(ground.at(row + 1, col + direction)) &&
    isFloor(ground.at(row + 2, col + direction));
  return stepsDown ? row + 1 : row;
}

/** For a lemming with nothing under it, whatever it was doing. */
export function fall(lemming: Lemming, { ground }: TickContext): Lemming {
  const count = lemming.job === 'falling' || lemming.job === 'floating' ? lemming.count + 1 : 1;
  const job = lemming.floater && count > UMBRELLA_AFTER ? 'floating' : 'falling';
  const lower: Lemming = { ...lemming, row: lemming.row + 1, job, count };
  return isFloor(ground.at(lower.row + 1, lower.col)) ? land(lower) : lower;
}

export function land(lemming: Lemming): Lemming {
  return withJob(lemming, lemming.count > SAFE_FALL && !lemming.floater ? 'splatted' : 'walking');
}

/** Climbs one cell, and over the top if the wall ends there. Under an overhang the lemming lets go and turns round. */
export function climb(lemming: Lemming, { ground }: TickContext): Lemming {
  const { row, col, direction } = lemming;
  if (!isWall(ground.at(row, col + direction))) return withJob(lemming, 'walking');
  if (isWall(ground.at(row - 1, col))) return turned(lemming);
  if (isWall(ground.at(row - 1, col + direction))) return { ...lemming, row: row - 1 };
  return { ...withJob(lemming, 'walking'), row: row - 1, col: col + direction };
}
