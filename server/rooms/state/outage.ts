/** How a room rides out a restart of the server, and a store that fails. */

import { pause, resume } from '../../matches/state/match.ts';
import { POLL_MS } from '../party/poll.ts';
import { updatePresence } from './members.ts';
import { memberOf, openMatch, type Room, type Time } from './room.ts';

/** Once somebody is back after a restart, how long the room waits for the others. */
export const REGROUP_MS = 5000;

/** More than can have been told and not stored, so that no client sees `tick` go down. */
export const LOST_TICKS = 1000;

/**
 * A room as it comes out of the store. Everyone is away, but the game is not told so: nobody's turn is skipped for
 * being a second slower to reconnect. Its deadlines start again, as they were set by a clock that has run on.
 */
export function restore(stored: Room, now: Time): Room {
  const present = stored.members.filter(({ role, awaySince }) => awaySince === null && role !== 'display');
  const expected = [...new Set([...(stored.regroup?.expected ?? []), ...present.map(({ id }) => id)])];
  const room = updatePresence(stored, [], now);
  const match = openMatch(room);
  return {
    ...room,
    members: room.members.map((member) => (member.gone ? member : { ...member, awaySince: now })),
    invitation: room.invitation && { ...room.invitation, since: now },
    emptySince: now,
    regroup: { expected, until: null },
    match: match && match.pausedBy !== 'host' ? { ...match, pausedBy: 'restart', card: null } : room.match,
    tick: room.tick + LOST_TICKS,
  };
}

/** The wait ends when all are back, when the others have had their time, or when the host sets a match going. */
export function regroup(room: Room, now: Time): Room {
  if (!room.regroup) return room;
  const { expected } = room.regroup;
  const here = room.members.filter(({ role, awaySince }) => awaySince === null && (role !== 'display' || !expected[0]));
  const until = here.length > 0 ? (room.regroup.until ?? now + REGROUP_MS) : null;
  const match = openMatch(room);
  const missing = expected.some((id) => typeof memberOf(room, id)?.awaySince === 'number');
  const goneAhead = match && match.pausedBy !== 'restart' && match.pausedBy !== 'host';
  if (!goneAhead && (until === null || (missing && now < until))) {
    return until === room.regroup.until ? room : { ...room, regroup: { expected, until } };
  }
  const next = { ...room, regroup: null, poll: room.poll && { ...room.poll, until: now + POLL_MS } };
  return match?.pausedBy === 'restart' ? resume(next, match, now) : next;
}

/** Play stops while it cannot be stored, so that no more is lost, and no deadline passes while moves are refused. */
export function stall(room: Room, now: Time): Room {
  const match = openMatch(room);
  return match && !match.pausedBy ? pause(room, match, 'storage', now) : room;
}

/** Part of every step that must be stored: if the room comes to adopt it, the store is back. */
export function unstall(room: Room, now: Time): Room {
  return room.match?.pausedBy === 'storage' ? resume(room, room.match, now) : room;
}
