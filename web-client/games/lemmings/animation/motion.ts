/** Where each lemming is drawn between one view and the next. Times are in ms, as `performance.now()` counts them. */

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
/** These move a cell in two ticks. */
const SLOW_JOBS: readonly Job[] = ['building', 'bashing', 'mining', 'digging'];
const LONG_AGO = Number.NEGATIVE_INFINITY;

interface Track {
  readonly lemming: Lemming;
  readonly from: Point;
  readonly start: number;
  readonly duration: number;
  /** What it is seen doing until it arrives. */
  readonly jobInTransit: Job;
}

export interface Motion {
  readonly view: LemmingsView;
  /** By a rescue lemming's place in the list, or a colony lemming's id. */
  readonly tracks: ReadonlyMap<number, Track>;
}

/** A lemming as it is drawn. The point is its middle, in cells. */
export interface DrawnLemming extends Point {
  readonly id: number;
  readonly lemming: Lemming;
  readonly job: Job;
  readonly moving: boolean;
  /** How far its ending has got, from 0 to 1. */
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
  // A colony's view soon forgets those that have left, and their endings must play out.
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
  return figures;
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

/** A colony's lemmings are given the jobs that they look to be doing, so that one set of art serves both. */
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
