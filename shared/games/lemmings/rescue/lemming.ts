/** One lemming: its release, its skills and its tick. A rescue and a battle share these rules. */
import { cellKey, type Ground, type Rows, tileAt } from '../ground.ts';
import {
  type Cell,
  type Direction,
  isGone,
  jobOf,
  type Lemming,
  type Skill,
  TICKS_PER_SECOND,
  whyCannotAssign,
} from '../view.ts';
import { climb, fall, land, type TickContext, walk, withJob } from './moves.ts';
import { FATE_IN, isFloor } from './terrain.ts';
import { explode, meetsSteel, work } from './work.ts';

export const FUSE_TICKS = 3 * TICKS_PER_SECOND;

export function newLemming(rows: Rows, { row, col }: Cell, direction: Direction): Lemming {
  const job = isFloor(tileAt(rows, row + 1, col)) ? 'walking' : 'falling';
  return { row, col, direction, job, count: 0, climber: false, floater: false, basher: false, fuse: null, by: null };
}

/** Where the sides are joined, a blocker at one of them is also met from the other. */
export function contextOf(ground: Ground, lemmings: readonly Lemming[]): TickContext {
  const blockers = new Set<number>();
  for (const { job, row, col } of lemmings) {
    if (job === 'blocking')
      for (const shift of [-ground.period, 0, ground.period]) blockers.add(cellKey(row, col + shift));
  }
  return { ground, blockers };
}

/** One tick of a lemming that is in play. */
export function stepLemming(before: Lemming, context: TickContext): Lemming {
  const moved = act(burnFuse(before), context);
  const col = context.ground.wrap(moved.col);
  return meetFate(col === moved.col ? moved : { ...moved, col }, context.ground);
}

/** Whether it will do nothing more by itself. */
export function isStill(lemming: Lemming): boolean {
  return isGone(lemming) || (lemming.job === 'blocking' && lemming.fuse === null);
}

/** Whether it is changing the ground, or is going to. */
export function hasWork(lemming: Lemming): boolean {
  const { job, basher, fuse } = lemming;
  const works = job === 'building' || job === 'bashing' || job === 'mining' || job === 'digging';
  return works || ((basher || fuse !== null) && !isGone(lemming));
}

function burnFuse(lemming: Lemming): Lemming {
  return lemming.fuse === null ? lemming : { ...lemming, fuse: lemming.fuse - 1 };
}

function act(lemming: Lemming, context: TickContext): Lemming {
  const { job, row, col, fuse } = lemming;
  if (fuse === 0) return explode(lemming, context);
  if (job === 'climbing') return climb(lemming, context);
  if (!isFloor(context.ground.at(row + 1, col))) return fall(lemming, context);
  switch (job) {
    case 'walking':
      return walk(lemming, context);
    case 'falling':
    case 'floating':
      return land(lemming);
    case 'building':
    case 'bashing':
    case 'mining':
    case 'digging':
      return work(lemming, job, context);
    default:
      return lemming;
  }
}

/** An exit, water or a trap takes precedence over death by falling. */
function meetFate(lemming: Lemming, ground: Ground): Lemming {
  const fate = lemming.row >= ground.rows.length ? 'fell-out' : FATE_IN[ground.at(lemming.row, lemming.col)];
  return fate ? withJob(lemming, fate) : lemming;
}

/** The lemming with the skill, or why the skill would be wasted on it. */
export function giveSkill(
  lemming: Lemming,
  skill: Skill,
  ground: Ground,
): Lemming | 'gone' | 'already' | 'busy' | 'steel' {
  const obstacle = whyCannotAssign(lemming, skill);
  if (obstacle) return obstacle;
  const skilled = withSkill(lemming, skill);
  return skilled.job !== lemming.job && meetsSteel(skilled, skilled.job, ground) ? 'steel' : skilled;
}

function withSkill(lemming: Lemming, skill: Skill): Lemming {
  const job = jobOf(skill);
  if (job) return withJob(lemming, job);
  if (skill === 'bomber') return { ...lemming, fuse: FUSE_TICKS };
  // A new basher stops its current work, and walks on to the next wall.
  const atWork = lemming.job === 'building' || lemming.job === 'mining' || lemming.job === 'digging';
  return { ...(skill === 'basher' && atWork ? withJob(lemming, 'walking') : lemming), [skill]: true };
}
