/** A lemming of a rescue or a battle, and the skills that it can take. */
import type { SeatId } from '../../../game.ts';
import type { Cell, Direction, Skill } from './map.ts';

export const TICKS_PER_SECOND = 4;

export const FATES = ['saved', 'splatted', 'drowned', 'trapped', 'exploded', 'fell-out'] as const;
export type Fate = (typeof FATES)[number];
export type Work = 'building' | 'bashing' | 'mining' | 'digging';
export type Job = 'walking' | 'falling' | 'floating' | 'climbing' | 'blocking' | Work | Fate;

export type Lemming = Cell & {
  readonly direction: Direction;
  /** What it is doing, or how it ended. */
  readonly job: Job;
  /** Ticks spent on this job; in a fall, that is the cells fallen. It stays 0 for walkers, climbers and a rescue's blockers. */
  readonly count: number;
  readonly climber: boolean;
  readonly floater: boolean;
  /** Whether it will bash the next wall of earth that it meets. */
  readonly basher: boolean;
  /** Ticks until it explodes. */
  readonly fuse: number | null;
  /** Who last gave it a skill. */
  readonly by: SeatId | null;
};

export function isGone({ job }: Lemming): boolean {
  return (FATES as readonly Job[]).includes(job);
}

const JOB_OF: Partial<Record<Skill, Job>> = {
  blocker: 'blocking',
  builder: 'building',
  miner: 'mining',
  digger: 'digging',
};

/** The job that a skill starts at once. Undefined for a skill that takes effect later. */
export function jobOf(skill: Skill): Job | undefined {
  return JOB_OF[skill];
}

/**
 * Why a lemming cannot take a skill, if so. The browser uses it too, to select the nearest eligible lemming on a tap.
 */
export function whyCannotAssign(lemming: Lemming, skill: Skill): 'gone' | 'already' | 'busy' | undefined {
  const { job, climber, floater, basher, fuse } = lemming;
  if (isGone(lemming)) return 'gone';
  const has: Partial<Record<Skill, boolean>> = {
    climber,
    floater,
    basher: basher || job === 'bashing',
    bomber: fuse !== null,
  };
  // A builder that has started can be assigned again, which restarts its count of steps.
  if (has[skill] || (job === jobOf(skill) && (skill !== 'builder' || lemming.count === 0))) return 'already';
  if (job === 'blocking') return skill === 'bomber' ? undefined : 'busy';
  return jobOf(skill) && (job === 'falling' || job === 'floating' || job === 'climbing') ? 'busy' : undefined;
}
