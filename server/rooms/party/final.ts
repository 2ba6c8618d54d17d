/** The final of a cup or a night: who plays it, and what it pays to them and to those who back them. */
import { BACKING_POINTS } from '../../../shared/party-protocol.ts';
import type { MemberId } from '../../../shared/protocol.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Time } from '../../clock.ts';
import {
  type Member,
  onlyHosts,
  openRound,
  type Plan,
  type PlayTime,
  type Room,
  type Round,
  withRound,
} from '../state/room.ts';
import { playTime } from '../tables/play-time.ts';
import type { Earnings } from './points.ts';
import { total } from './scoreboard.ts';

const MOST_FINALISTS = 6;
export const BACKING_MS = 30_000;
const FINAL_FACTOR = 2;

/** The leaders: six at most. Unless that is everyone, it is no more than half, so that the others have company. */
export function finalistsOf(entrants: readonly Member[], plan: Plan): MemberId[] {
  const size = Math.min(plan.size, MOST_FINALISTS);
  return entrants
    .toSorted((one, other) => total(other.tally) - total(one.tally) || other.tally.wins - one.tally.wins)
    .slice(0, entrants.length <= size ? size : Math.min(size, Math.ceil(entrants.length / 2)))
    .map(({ id }) => id);
}

export function backingEndsAt({ kind, beganAt }: Round): PlayTime | undefined {
  return kind === 'final' ? beganAt + BACKING_MS : undefined;
}

export function back(room: Room, member: MemberId, finalist: MemberId, now: Time): Room | Refusal {
  const round = openRound(room);
  const isOpen = round && round.results.length === 0 && playTime(room, now) < (backingEndsAt(round) ?? 0);
  if (!isOpen || round.seated[member] || !round.seated[finalist] || onlyHosts(room, member))
    return refuse('no-backing');
  return withRound(room, { backers: { ...round.backers, [member]: finalist } });
}

export function finalEarnings(earnings: Earnings, backers: Round['backers']): Earnings {
  const finalists = [...earnings].map(
    ([id, earned]) => [id, { ...earned, points: FINAL_FACTOR * earned.points }] as const,
  );
  const right = Object.entries(backers).filter(([, finalist]) => earnings.get(finalist)?.wins);
  return new Map([
    ...finalists,
    ...right.map(([id]) => [id, { points: BACKING_POINTS, matches: 0, wins: 0 }] as const),
  ]);
}
