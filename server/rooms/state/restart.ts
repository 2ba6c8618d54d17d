/** Resuming a room after the server has restarted, or after another node has taken it over. */
import type { Time } from '../../clock.ts';
import { POLL_MS } from '../party/poll.ts';
import { stopClock } from '../tables/play-time.ts';
import { setPaused } from './match-control.ts';
import { updatePresence } from './presence.ts';
import { isRunning, mapTables, memberOf, openRound, type Room, withMatch } from './room.ts';

/** How long the room waits for the other members once the first is back. */
export const REGROUP_MS = 5000;

/**
 * Marks everyone in a stored room as away, and pauses its matches. A game is not told of absences until `regroup` ends,
 * so nobody loses a turn for reconnecting a second later. The room's deadlines start again from `now`.
 */
export function restore(stored: Room, now: Time): Room {
  const present = stored.members.filter(({ role, awaySince }) => awaySince === null && role !== 'display');
  const expected = [...new Set([...(stored.regroup?.expected ?? []), ...present.map(({ id }) => id)])];
  const empty = updatePresence(stored, { here: [], hidden: [] }, now);
  const stopped = stopClock(empty, empty.clock.time);
  const paused = stopped.round?.pausedBy === 'host' ? stopped : setPaused(stopped, 'restart', now);
  const room = mapTables(paused, (table) => (isRunning(table) ? withMatch(table, { waiting: null }) : table));
  return {
    ...room,
    members: room.members.map((member) => (member.gone ? member : { ...member, awaySince: now })),
    round: room.round && { ...room.round, resumedAt: now },
    invitation: room.invitation && { ...room.invitation, since: now },
    emptySince: now,
    regroup: { expected, until: null },
  };
}

/** Ends the wait when all the expected members are back, when its deadline passes, or when the host resumes or starts a match. */
export function regroup(room: Room, now: Time): Room {
  if (!room.regroup) return room;
  const { expected } = room.regroup;
  // A big screen starts the deadline only in a room that expects nobody.
  const here = room.members.filter(({ role, awaySince }) => awaySince === null && (role !== 'display' || !expected[0]));
  const until = here.length > 0 ? (room.regroup.until ?? now + REGROUP_MS) : null;
  const round = openRound(room);
  const missing = expected.some((id) => typeof memberOf(room, id)?.awaySince === 'number');
  const resumedByHost = round && round.pausedBy !== 'restart' && round.pausedBy !== 'host';
  if (!resumedByHost && (until === null || (missing && now < until))) {
    return until === room.regroup.until ? room : { ...room, regroup: { expected, until } };
  }
  const next = { ...room, regroup: null, poll: room.poll && { ...room.poll, until: now + POLL_MS } };
  return round?.pausedBy === 'restart' ? setPaused(next, null, now) : next;
}
