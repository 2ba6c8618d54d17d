/** Animations that last longer than the turn that caused them. Play continues meanwhile. */
import type { Meeting } from '../../../../shared/games/pacman/view.ts';
import { DYING_STEPS } from './motion.ts';
import type { Step } from './timeline.ts';

export interface Effect {
  readonly kind: 'death' | 'points' | 'trip';
  readonly meeting: Meeting;
  readonly start: number;
  readonly duration: number;
}

export const POINTS_MS = 1000;
/** An eaten ghost respawns at once, so its eyes must fly to it within a few steps. */
const EYES_RETURN_STEPS = 3;

/** Effects start at the end of the step, when the colliding actors are drawn in the same cell. */
export function effectsOf({ from, to, end: start }: Step): Effect[] {
  if (from === to) return [];
  return to.meetings.flatMap((meeting): Effect[] => {
    if (meeting.loser === 'pacman') return [{ kind: 'death', meeting, start, duration: DYING_STEPS * to.step }];
    const trip: Effect = { kind: 'trip', meeting, start, duration: EYES_RETURN_STEPS * to.step };
    return meeting.points > 0 ? [trip, { kind: 'points', meeting, start, duration: POINTS_MS }] : [trip];
  });
}

/** Below 0 before the effect begins, and 1 or more once it is over. */
export function effectProgress({ start, duration }: Effect, now: number): number {
  return (now - start) / Math.max(duration, 1);
}
