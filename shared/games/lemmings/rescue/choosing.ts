/** Play waits while someone chooses how far to rewind, and goes on afterwards if it was running. */
import type { MatchTime, SeatId } from '../../../game.ts';
import { PAUSED, running } from '../pace.ts';
import { decided, type RescueMatch, tickMs } from './match.ts';

export function startChoosing(match: RescueMatch, seat: SeatId): RescueMatch {
  const { seats, resumes } = match.choosing ?? { seats: [], resumes: match.pace.due !== null };
  return { ...match, pace: PAUSED, choosing: { seats: [...new Set([...seats, seat])], resumes } };
}

export function stopChoosing(match: RescueMatch, seat: SeatId, now: MatchTime): RescueMatch {
  const { choosing } = match;
  if (!choosing?.seats.includes(seat)) return match;
  const seats = choosing.seats.filter((other) => other !== seat);
  if (seats.length > 0) return { ...match, choosing: { ...choosing, seats } };
  return decided(endChoosing(match, now), { asked: 'rewind', by: seat, outcome: 'dropped', at: now });
}

/** Ends it for everyone. */
export function endChoosing(match: RescueMatch, now: MatchTime): RescueMatch {
  return { ...match, choosing: null, pace: match.choosing?.resumes ? running(PAUSED, now, tickMs(match)) : match.pace };
}
