/** When each turn is drawn. Times are in ms on the page's clock. */
import type { PacmanView } from '../../../shared/games/pacman/view.ts';
import { clamp } from './geometry.ts';

/** One turn on screen. Where there is nothing to move from, `from` is `to`. */
export interface Step {
  readonly from: PacmanView;
  readonly to: PacmanView;
  readonly start: number;
  readonly end: number;
}

/** The step that is being drawn, and those that wait behind it. */
export type Timeline = readonly [Step, ...Step[]];

/** How long, in steps, a view should wait to be drawn, so that one which is a little late leaves no gap. */
const CUSHION = 0.12;
/** The share of a wait that is too long or short which one step makes up. It is small so that the eye misses it. */
const CATCH_UP = 0.1;
/** A view that would wait longer than this many steps is shown at once. */
const LONGEST_WAIT = 2;

export function standingAt(view: PacmanView, now: number): Timeline {
  return [{ from: view, to: view, start: now, end: now }];
}

/** Schedules the step to a view that arrived at `now`. */
export function withView(timeline: Timeline, view: PacmanView, now: number): Timeline {
  const last = timeline.at(-1) as Step;
  const turns = turnsPlayed(view) - turnsPlayed(last.to);
  if (turns === 0) return timeline;
  const wait = Math.max(last.end - now, 0);
  if (turns !== 1 || wait > LONGEST_WAIT * view.step) return standingAt(view, now);

  const start = now + wait;
  const end = start + view.step + (CUSHION * view.step - wait) * CATCH_UP;
  const current = stepAt(timeline, now);
  return [current, ...timeline.slice(timeline.indexOf(current) + 1), { from: last.to, to: view, start, end }];
}

export function stepAt(timeline: Timeline, now: number): Step {
  return timeline.findLast((step) => step.start <= now) ?? timeline[0];
}

/** From 0 to 1. */
export function progressOf({ start, end }: Step, now: number): number {
  return end > start ? clamp((now - start) / (end - start)) : 1;
}

/** The last view of a match keeps the number of the turn that ended it. */
function turnsPlayed(view: PacmanView): number {
  return view.result ? view.turn : view.turn - 1;
}
