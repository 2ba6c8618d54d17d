/** Interpolates lemmings between views. Times are in ms on the `performance.now()` clock. */

import {
  type Cell,
  type ColonyLemming,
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
/** Steps that start less than this far apart, in cells, look like one. */
const SAME_PLACE = 0.02;

/** Only in a battle does it have a colony. */
export type AnyLemming = Lemming & { readonly colony?: number };

interface Track {
  /** A lemming's index in the view, or in `colony` its id. */
  readonly id: number;
  readonly lemming: Lemming;
  readonly gone: boolean;
  readonly skilled: boolean;
  readonly from: Point;
  readonly start: number;
  readonly duration: number;
  /** The job that is drawn until the lemming reaches its cell. */
  readonly jobInTransit: Job;
}

export interface Motion {
  readonly view: LemmingsView;
  /** Keyed by id. */
  readonly tracks: ReadonlyMap<number, Track>;
  /** Kept by `uncoveredFiguresAt`, which is called on every frame. */
  uncovered?: readonly Track[];
}

/** A lemming at its interpolated position. The point is its centre, in cells. */
export interface DrawnLemming extends Point {
  readonly id: number;
  readonly lemming: AnyLemming;
  readonly job: Job;
  readonly moving: boolean;
  /** Progress of its exit or death animation, from 0 to 1. Null while it is in play. */
  readonly fateProgress: number | null;
}

export function middleOf({ row, col }: Cell): Point {
  return { x: col + 0.5, y: row + 0.5 };
}

export function initialMotion(view: LemmingsView): Motion {
  return {
    view,
    tracks: new Map(lemmingsOf(view).map(([id, lemming]) => [id, stationaryTrack(id, lemming, LONG_AGO)])),
  };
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
    if (track?.gone && isGone(lemming)) tracks.set(id, track);
    else if (track && !skipped) tracks.set(id, nextTrack(track, lemming, view.step, now));
    else tracks.set(id, stationaryTrack(id, lemming, track ? now : LONG_AGO));
  }
  return { view, tracks };
}

/** In drawing order. */
export function figuresAt({ tracks }: Motion, now: number): DrawnLemming[] {
  return figuresOn(inDrawingOrder(tracks), now);
}

/** Like `figuresAt`, less each lemming that is covered by one that looks the same. In a crowd that is most of them. */
export function uncoveredFiguresAt(motion: Motion, now: number): DrawnLemming[] {
  motion.uncovered ??= withoutCovered(inDrawingOrder(motion.tracks));
  return figuresOn(motion.uncovered, now);
}

/** Lemmings with a skill come last, so that the crowd does not hide them. */
function inDrawingOrder(tracks: Motion['tracks']): Track[] {
  const all = [...tracks.values()];
  return all.filter(({ skilled }) => !skilled).concat(all.filter(({ skilled }) => skilled));
}

function figuresOn(tracks: readonly Track[], now: number): DrawnLemming[] {
  const figures: DrawnLemming[] = [];
  for (const track of tracks) {
    const { id, lemming, gone, start, duration, jobInTransit } = track;
    if (gone && !isAnimatingFate(track, now)) continue;
    const moving = now < start + duration;
    const job = moving ? jobInTransit : lemming.job;
    const fateProgress = gone && job === lemming.job ? Math.max(0, now - start - duration) / FATE_ANIMATION_MS : null;
    const { x, y } = pointAt(track, now);
    figures.push({ x, y, id, lemming, job, moving, fateProgress });
  }
  return figures;
}

function withoutCovered(tracks: readonly Track[]): Track[] {
  const inColumn: Track[][] = [];
  const uncovered: Track[] = [];
  for (const track of [...tracks].reverse()) {
    const inFront = inColumn[track.lemming.col] ?? [];
    if (inFront.some((front) => movesWith(front, track) && looksLike(front.lemming, track.lemming))) continue;
    inColumn[track.lemming.col] = [...inFront, track];
    uncovered.push(track);
  }
  return uncovered.reverse();
}

function movesWith(one: Track, other: Track): boolean {
  return (
    one.lemming.row === other.lemming.row &&
    one.start === other.start &&
    one.duration === other.duration &&
    one.jobInTransit === other.jobInTransit &&
    Math.abs(one.from.x - other.from.x) + Math.abs(one.from.y - other.from.y) < SAME_PLACE
  );
}

function looksLike(one: AnyLemming, other: AnyLemming): boolean {
  return (
    one.direction === other.direction &&
    one.job === other.job &&
    one.by === other.by &&
    one.colony === other.colony &&
    one.climber === other.climber &&
    one.floater === other.floater &&
    one.basher === other.basher &&
    one.fuse === other.fuse
  );
}

/** `by` alone does not tell, since it is cleared when that player leaves. */
export function hasSkill({ by, climber, floater, basher, fuse, job }: Lemming): boolean {
  return by !== null || climber || floater || basher || fuse !== null || job === 'blocking' || SLOW_JOBS.includes(job);
}

function stationaryTrack(id: number, lemming: Lemming, start: number): Track {
  return trackOf(id, lemming, middleOf(lemming), start, 0, lemming.job);
}

function trackOf(id: number, lemming: Lemming, from: Point, start: number, duration: number, jobInTransit: Job): Track {
  return { id, lemming, gone: isGone(lemming), skilled: hasSkill(lemming), from, start, duration, jobInTransit };
}

function nextTrack(track: Track, lemming: Lemming, step: number, now: number): Track {
  const before = track.lemming;
  const stays = before.row === lemming.row && before.col === lemming.col;
  if (stays && isGone(lemming)) return stationaryTrack(track.id, lemming, now);
  if (stays) {
    const job = before.job === lemming.job ? track.jobInTransit : lemming.job;
    return trackOf(track.id, lemming, track.from, track.start, track.duration, job);
  }
  const jobInTransit = isGone(lemming) || lemming.job === 'walking' ? before.job : lemming.job;
  const { x, y } = pointAt(track, now);
  // Where the sides are joined, one that leaves by one of them walks in from beyond the other.
  const across = lemming.col - before.col;
  return trackOf(
    track.id,
    lemming,
    { x: Math.abs(across) > 1 ? x + across + Math.sign(across) : x, y },
    now,
    SLOW_JOBS.includes(lemming.job) ? 2 * step : step,
    jobInTransit,
  );
}

function pointAt({ lemming, from, start, duration }: Track, now: number): Point {
  const to = middleOf(lemming);
  const done = duration === 0 ? 1 : clamp((now - start) / duration, 0, 1);
  return { x: from.x + (to.x - from.x) * done, y: from.y + (to.y - from.y) * done };
}

function isAnimatingFate({ gone, start, duration }: Track, now: number): boolean {
  return gone && now < start + duration + FATE_ANIMATION_MS;
}

/** Colony lemmings have no job. Derive one from their position, so that both rule sets use the same art. */
function lemmingsOf(view: LemmingsView): [number, Lemming][] {
  if (view.rules === 'editor') return [];
  if (view.rules !== 'colony') return [...view.lemmings.entries()];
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
