/** Converting between match time and server time. */
import type { MatchTime } from '../../../shared/game.ts';
import type { Time } from '../../clock.ts';
import { advanced, DROP_MS, type Match } from './match.ts';

export const COUNTDOWN_MS = 3000;

/** A wake that is later than this counts as an outage, such as a laptop asleep. The missed time is skipped. */
const OUTAGE_MS = 250;

/** Real-time matches start on one of five beats. Those on a beat share a timer, and the beats spread out the work. */
const BEATS = 5;
const BEAT_SPACING_MS = 25;

/** The earliest origin on the match's beat at which its present time falls at or after `when`. */
function originOnBeat({ beat, now }: Match, when: Time): Time {
  const period = BEATS * BEAT_SPACING_MS;
  const offset = (beat % BEATS) * BEAT_SPACING_MS;
  return Math.ceil((when - now - offset) / period) * period + offset;
}

/** Match time never passes a wake that has yet to run, so the game gets inputs and ticks in order. */
export function matchTime(match: Match, now: Time): MatchTime {
  if (match.origin === null) return match.now;
  return Math.max(match.now, Math.min(now - match.origin, match.next.wakeAt ?? Infinity));
}

export function countdownLeft(match: Match, now: Time): number {
  return match.origin === null ? 0 : Math.max(0, match.origin + match.now - now);
}

/** When the game or one of its bots is next due, or `Infinity`. */
export function matchWakeAt(match: Match): Time {
  if (match.origin === null) return Infinity;
  const due = dueAt(match);
  const isExtended = match.extendedFor.length > 0 && due >= (match.next.wakeAt ?? Infinity);
  return match.origin + due + (isExtended ? DROP_MS : 0);
}

function dueAt({ next, bots, now }: Match): MatchTime {
  return Math.max(now, Math.min(next.wakeAt ?? Infinity, bots.queue[0]?.at ?? Infinity));
}

/** Match time stands still past an extended deadline. When the game moves on from there, the time runs on without a jump. */
export function endExtension(before: Match, after: Match, now: Time): Match {
  if (before.extendedFor.length === 0 || after.origin === null || after.next.wakeAt === before.next.wakeAt)
    return after;
  return { ...after, origin: Math.max(after.origin, now - after.now) };
}

export function pause(match: Match, now: Time): Match {
  return match.origin === null ? match : { ...match, now: matchTime(match, now), origin: null };
}

/** Real-time play resumes after a countdown, and turn-based play at once. */
export function resume(match: Match, now: Time): Match {
  if (match.origin !== null) return match;
  return { ...match, origin: match.next.realTime ? originOnBeat(match, now + COUNTDOWN_MS) : now - match.now };
}

/** Moves match time on to the wake that is due. After an outage the origin moves too, so no ticks are made up. */
export function advanceToWake(match: Match, now: Time): Match {
  const woken = advanced(match, match.state, match.next, match.bots, dueAt(match), match.tick);
  return now - woken.now - (match.origin ?? 0) > OUTAGE_MS ? { ...woken, origin: originOnBeat(woken, now) } : woken;
}
