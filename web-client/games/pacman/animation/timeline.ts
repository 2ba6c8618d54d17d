/** A jitter buffer: schedules when each turn is drawn. Times are in ms on the page's clock. */

import type { PacmanView } from '../../../../shared/games/pacman/view.ts';
import { clamp } from '../../../kit/math.ts';

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** One turn's animation. `from` equals `to` when there is no previous view to move from. */
export interface Step extends Span {
  readonly from: PacmanView;
  readonly to: PacmanView;
}

/** The step that is being drawn, followed by the queued steps. */
export type Timeline = readonly [Step, ...Step[]];

/**
 * Views are buffered, so that a late one causes no stall. The buffer grows quickly below this minimum and shrinks
 * slowly above it, so it settles just above the network's jitter. It must stay short, because it adds to the input
 * latency.
 */
const MIN_BUFFER_MS = 20;
/** A longer buffer comes from a one-off stall and not from jitter, so it is drained faster. */
const CATCH_UP_ABOVE_MS = 70;
/**
 * Each step is lengthened by `REFILL` of the buffer's shortfall, and shortened by `DRAIN` of the buffer and `CATCH_UP`
 * of its excess.
 */
const REFILL = 0.35;
const DRAIN = 0.02;
const CATCH_UP = 0.15;
/** A view that would wait longer than both this and two steps is shown at once. */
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

/**
 * Schedules a step of `length` that arrived at `now`, after one that ends at `busyUntil`. Returns null if too far
 * behind.
 */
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
