/** Interpolates lemmings between views. Times are in ms on the `performance.now()` clock. */

import {
  type Cell,
  type ColonyLemming,
  FATES,
  isGone,
  type Job,
  type Lemming,
  type LemmingsView,
} from '../../../../shared/games/lemmings/view.ts';
import type { Point } from '../../../kit/math.ts';
import { clamp } from '../../../kit/math.ts';

export const FATE_ANIMATION_MS = 900;
/** Jobs that take two ticks to move one cell. */
const SLOW_JOBS: readonly Job[] = ['building', 'bashing', 'mining', 'digging'];
const LONG_AGO = Number.NEGATIVE_INFINITY;

interface Track {
  readonly lemming: Lemming;
  readonly from: Point;
  readonly start: number;
  readonly duration: number;
  /** The job that is drawn until the lemming reaches its cell. */
  readonly jobInTransit: Job;
}

export interface Motion {
  readonly view: LemmingsView;
  /** Keyed by a rescue lemming's index, or a colony lemming's id. */
  readonly tracks: ReadonlyMap<number, Track>;
}

/** A lemming at its interpolated position. The point is its centre, in cells. */
export interface DrawnLemming extends Point {
  readonly id: number;
  readonly lemming: Lemming;
  readonly job: Job;
  readonly moving: boolean;
  /** Progress of its exit or death animation, from 0 to 1. Null while it is in play. */
  readonly fateProgress: number | null;
}

export function middleOf({ row, col }: Cell): Point {
  return { x: col + 0.5, y: row + 0.5 };
}

export function initialMotion(view: LemmingsView): Motion {
  return { view, tracks: new Map(lemmingsOf(view).map(([id, lemming]) => [id, stationaryTrack(lemming, LONG_AGO)])) };
}

export function advanceMotion(motion: Motion, view: LemmingsView, now: number): Motion {
  const before = motion.view;
  if (view.rules === 'editor' || before.rules !== view.rules || view.turn < before.turn) return initialMotion(view);
  const skipped = view.turn > before.turn + 1;
  // A colony's view soon drops lemmings that have left, so keep their tracks until their animations finish.
  const leaving = view.rules === 'colony' ? [...motion.tracks].filter(([, track]) => isAnimatingFate(track, now)) : [];
  const tracks = new Map(leaving);
  for (const [id, lemming] of lemmingsOf(view)) {
    const track = motion.tracks.get(id);
    if (track && isGone(track.lemming) && isGone(lemming)) tracks.set(id, track);
    else if (track && !skipped) tracks.set(id, nextTrack(track, lemming, view.step, now));
    else tracks.set(id, stationaryTrack(lemming, track ? now : LONG_AGO));
  }
  return { view, tracks };
}

/** In drawing order. Lemmings with a skill come last, so that the crowd does not hide them. */
export function figuresAt({ tracks }: Motion, now: number): DrawnLemming[] {
  const figures: DrawnLemming[] = [];
  for (const [id, track] of tracks) {
    const { lemming, start, duration, jobInTransit } = track;
    if (isGone(lemming) && !isAnimatingFate(track, now)) continue;
    const moving = now < start + duration;
    const job = moving ? jobInTransit : lemming.job;
    const fateProgress = FATES.some((fate) => fate === job)
      ? Math.max(0, now - start - duration) / FATE_ANIMATION_MS
      : null;
    figures.push({ ...pointAt(track, now), id, lemming, job, moving, fateProgress });
  }
  return figures.sort((one, other) => Number(hasSkill(one.lemming)) - Number(hasSkill(other.lemming)));
}

/** `by` alone does not tell, since it is cleared when that player leaves. */
export function hasSkill({ by, climber, floater, basher, fuse, job }: Lemming): boolean {
  return by !== null || climber || floater || basher || fuse !== null || job === 'blocking' || SLOW_JOBS.includes(job);
}

function stationaryTrack(lemming: Lemming, start: number): Track {
  return { lemming, from: middleOf(lemming), start, duration: 0, jobInTransit: lemming.job };
}

function nextTrack(track: Track, lemming: Lemming, step: number, now: number): Track {
  const before = track.lemming;
  const stays = before.row === lemming.row && before.col === lemming.col;
  if (stays && isGone(lemming)) return stationaryTrack(lemming, now);
  if (stays) return { ...track, lemming, jobInTransit: before.job === lemming.job ? track.jobInTransit : lemming.job };
  const jobInTransit = isGone(lemming) || lemming.job === 'walking' ? before.job : lemming.job;
  return {
    lemming,
    from: pointAt(track, now),
    start: now,
    duration: SLOW_JOBS.includes(lemming.job) ? 2 * step : step,
    jobInTransit,
  };
}

function pointAt({ lemming, from, start, duration }: Track, now: number): Point {
  const to = middleOf(lemming);
  const done = duration === 0 ? 1 : clamp((now - start) / duration, 0, 1);
  return { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done };
}

function isAnimatingFate({ lemming, start, duration }: Track, now: number): boolean {
  return isGone(lemming) && now < start + duration + FATE_ANIMATION_MS;
}

/** Colony lemmings have no job. Derive one from their position, so that both rule sets use the same art. */
function lemmingsOf(view: LemmingsView): [number, Lemming][] {
  if (view.rules === 'editor') return [];
  if (view.rules === 'rescue') return [...view.lemmings.entries()];
  const { lemmings, left, rows } = view;
  const taken = new Set(lemmings.map(({ row, col }) => `${row} ${col}`));
  const falls = ({ row, col }: Cell): boolean =>
    (rows[row + 1]?.[col] ?? ' ') === ' ' && !taken.has(`${row + 1} ${col}`);
  const withJob = ({ id, ...rest }: ColonyLemming, job: Job): [number, Lemming] => [
    id,
    { ...rest, job, count: 0, climber: false, floater: false, basher: false, fuse: null },
  ];
  return [
    ...lemmings.map((lemming) => withJob(lemming, falls(lemming) ? 'falling' : 'walking')),
    ...left.map((lemming) => withJob(lemming, lemming.row < rows.length ? 'saved' : 'fell-out')),
  ];
}
