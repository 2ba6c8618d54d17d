/** How a match's own time follows the server's. */
import type { MatchTime } from '../../../shared/game.ts';
import { type Match, moveOn, type Room, type Time } from '../../rooms/state/room.ts';

export const COUNTDOWN_MS = 3000;

/** A wake that is later than this was an outage, such as a laptop asleep. The match does not race to catch up. */
const OUTAGE_MS = 250;

/** Matches start on one of a few beats. Rooms on a beat share a timer, and the beats spread them over a tick. */
const BEATS = 5;
const BEAT_MS = 25;

/** An origin at which the match stands at `now` no sooner than `when`, on the room's beat. */
export function originFor(room: Room, now: MatchTime, when: Time): Time {
  const period = BEATS * BEAT_MS;
  const offset = ([...room.code].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % BEATS) * BEAT_MS;
  return Math.ceil((when - now - offset) / period) * period + offset;
}

/** Match time never passes a wake that has yet to be run, so the game sees inputs and ticks in order. */
export function matchTime(match: Match, now: Time): MatchTime {
  if (match.pausedBy || match.standings) return match.now;
  return Math.max(match.now, Math.min(now - match.origin, match.next.wakeAt ?? Infinity));
}

export function countdownLeft(match: Match, now: Time): number {
  return match.pausedBy || match.standings ? 0 : Math.max(0, match.origin + match.now - now);
}

/** When the game or one of its bots is next due. */
export function matchWakeAt(match: Match | null): Time {
  if (!match || match.pausedBy || match.standings) return Infinity;
  const due = Math.min(match.next.wakeAt ?? Infinity, match.bots.queue[0]?.at ?? Infinity);
  return match.origin + Math.max(due, match.now);
}

/** The match as it stands at a wake that is due: at the time that was asked for, with any outage left out. */
export function atWake(room: Room, match: Match, now: Time): Match {
  const due = matchWakeAt(match);
  const matchNow = due - match.origin;
  const woken = moveOn(match, matchNow, match.state, match.next, match.bots);
  return now - due > OUTAGE_MS ? { ...woken, origin: originFor(room, matchNow, now) } : woken;
}
