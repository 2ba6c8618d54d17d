/** When each turn is drawn. Times are in ms on the page's clock. */

import type { PacmanView } from '../../../../shared/games/pacman/view.ts';
import { clamp } from '../../../kit/math.ts';

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** One turn on screen. Where there is nothing to move from, `from` is `to`. */
export interface Step extends Span {
  readonly from: PacmanView;
  readonly to: PacmanView;
}

/** The step that is being drawn, and those that wait behind it. */
export type Timeline = readonly [Step, ...Step[]];

/**
 * A view waits to be drawn, so that a later one which is delayed leaves no gap. The wait grows quickly when it falls
 * below the cushion and shrinks slowly, so it settles just above the network's jitter. It must stay short, because it
 * adds to the round trip in how early a turn has to be pressed.
 */
const MIN_BUFFER_MS = 20;
/** A wait beyond this comes from a hiccup and not from jitter. */
const CATCH_UP_ABOVE_MS = 70;
/** The shares that one step makes up: of what the cushion lacks, of any wait, and of what is beyond ample. */
const REFILL = 0.35;
const DRAIN = 0.02;
const CATCH_UP = 0.15;
/** A view that would wait longer than this, and than two steps, is shown at once. */
const MAX_WAIT_MS = 200;

export function initialTimeline(view: PacmanView, now: number): Timeline {
  return [{ from: view, to: view, start: now, end: now }];
}

/** Schedules the step to a view that arrived at `now`. */
export function appendView(timeline: Timeline, view: PacmanView, now: number): Timeline {
  const last = timeline.at(-1) as Step;
  const turns = turnsPlayed(view) - turnsPlayed(last.to);
  if (turns === 0) return timeline;
  const span = turns === 1 && scheduleAfter(last.end, now, view.step);
  if (!span) return initialTimeline(view, now);
  const current = stepAt(timeline, now);
  return [current, ...timeline.slice(timeline.indexOf(current) + 1), { from: last.to, to: view, ...span }];
}

/** When to draw a step of `length` that arrived at `now`, after one that ends at `busyUntil`. Null if too far behind. */
export function scheduleAfter(busyUntil: number, now: number, length: number): Span | null {
  const wait = Math.max(busyUntil - now, 0);
  if (wait > Math.max(MAX_WAIT_MS, 2 * length)) return null;
  const stretch =
    REFILL * Math.max(MIN_BUFFER_MS - wait, 0) - DRAIN * wait - CATCH_UP * Math.max(wait - CATCH_UP_ABOVE_MS, 0);
  const start = now + wait;
  return { start, end: start + Math.max(length + stretch, length / 2) };
}

export function stepAt(timeline: Timeline, now: number): Step {
  return timeline.findLast((step) => step.start <= now) ?? timeline[0];
}

/** From 0 to 1. */
export function progressOf({ start, end }: Span, now: number): number {
  return end > start ? clamp((now - start) / (end - start)) : 1;
}

/** The last view of a match keeps the number of the turn that ended it. */
function turnsPlayed(view: PacmanView): number {
  return view.result ? view.turn : view.turn - 1;
}
