/** The jobs that change the terrain. */
import { cellKey, type Ground } from '../ground.ts';
import { type Lemming, TILE, type Work } from '../view.ts';
import { type TickContext, turned, withJob } from './moves.ts';
import { isDiggable, isStair, isWall, stairFor } from './terrain.ts';

/** Each cell that is built or dug takes this long. */
const TICKS_PER_CELL = 2;
const STAIR_STEPS = 5;
/** In cells. The hole is five wide and five high, less its corners. */
const BLAST_RADIUS = 2.3;

const WORK_STEPS: Readonly<Record<Work, (lemming: Lemming, context: TickContext) => Lemming>> = {
  building: build,
  bashing: bash,
  mining: mine,
  digging: dig,
};

export function work(before: Lemming, job: Work, context: TickContext): Lemming {
  const lemming = { ...before, count: before.count + 1 };
  return lemming.count % TICKS_PER_CELL === 0 ? WORK_STEPS[job](lemming, context) : lemming;
}

/**
 * Lays a step ahead and climbs onto it. A ceiling or a blocker turns the builder round; other obstacles end the job.
 */
function build(lemming: Lemming, { ground, blockers }: TickContext): Lemming {
  const { row, col, direction, count } = lemming;
  const ahead = col + direction;
  if (ground.at(row, ahead) !== TILE.empty && !isStair(ground.at(row, ahead))) return withJob(lemming, 'walking');
  if (isWall(ground.at(row - 1, col)) || isWall(ground.at(row - 1, ahead)) || blockers.has(cellKey(row, ahead))) {
    return turned(lemming);
  }
  ground.set(row, ahead, stairFor(direction));
  const higher = { ...lemming, row: row - 1, col: ahead };
  return count === STAIR_STEPS * TICKS_PER_CELL ? withJob(higher, 'walking') : higher;
}

function bash(lemming: Lemming, { ground }: TickContext): Lemming {
  const { row, direction } = lemming;
  const col = lemming.col + direction;
  if (ground.at(row, col) !== TILE.earth) return withJob(lemming, 'walking');
  ground.set(row, col, TILE.empty);
  return ground.at(row, col + direction) === TILE.earth ? { ...lemming, col } : withJob({ ...lemming, col }, 'walking');
}

/** Clears the cell ahead and the one under that, so that others can walk the slope both ways. */
function mine(lemming: Lemming, { ground }: TickContext): Lemming {
  if (meetsSteel(lemming, 'mining', ground)) return turned(lemming);
  const [row, col] = [lemming.row + 1, lemming.col + lemming.direction];
  clear(ground, row - 1, col);
  clear(ground, row, col);
  return { ...lemming, row, col };
}

function dig(lemming: Lemming, { ground }: TickContext): Lemming {
  if (meetsSteel(lemming, 'digging', ground)) return withJob(lemming, 'walking');
  clear(ground, lemming.row + 1, lemming.col);
  return { ...lemming, row: lemming.row + 1 };
}

/** Whether steel stops the next stroke of a miner or a digger. */
export function meetsSteel({ row, col, direction }: Lemming, job: Lemming['job'], ground: Ground): boolean {
  if (job === 'digging') return ground.at(row + 1, col) === TILE.steel;
  return job === 'mining' && [row, row + 1].some((level) => ground.at(level, col + direction) === TILE.steel);
}

/** An explosion harms no other lemming. */
export function explode(lemming: Lemming, { ground }: TickContext): Lemming {
  const reach = Math.floor(BLAST_RADIUS);
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      if (Math.hypot(down, across) <= BLAST_RADIUS) clear(ground, lemming.row + down, lemming.col + across);
    }
  }
  return withJob(lemming, 'exploded');
}

function clear(ground: Ground, row: number, col: number): void {
  if (isDiggable(ground.at(row, col))) ground.set(row, col, TILE.empty);
}
