/** Going away: from a drop, which costs nothing, to an absence that gives the seats and the host role to others. */
import type { MemberId } from '../../../shared/protocol.ts';
import type { Time } from '../../clock.ts';
import { DROP_MS } from '../../matches/state/match.ts';
import { leave, PRESENT } from './members.ts';
import { type Member, memberOf, openRound, peopleIn, type Room, withMember } from './room.ts';

/** How long someone may be away before the host role, and their seats, can go to others. */
export const GRACE_MS = 30_000;

/** The members who have a working connection and a page that is shown, and those who have a connection and a hidden page. */
export interface Presence {
  readonly here: readonly MemberId[];
  readonly hidden: readonly MemberId[];
}

/** All who are not `here` are marked away, except big screens, which leave. */
export function updatePresence(room: Room, presence: Presence, now: Time): Room {
  const here = new Set(presence.here);
  return room.members.reduce((next, member) => {
    const { id, role, awaySince } = member;
    if (here.has(id)) return awaySince === null ? next : withMember(next, id, PRESENT);
    if (role === 'display') return leave(next, member);
    const hidden = presence.hidden.includes(id);
    if (awaySince !== null && hidden === member.hidden) return next;
    return withMember(next, id, { awaySince: awaySince ?? now, hidden });
  }, room);
}

/** While the host has paused the match, or everyone is away, a drop does not grow into an absence. */
function absentAt(room: Room, { awaySince, absent }: Member): Time {
  const round = openRound(room);
  if (awaySince === null || absent || round?.pausedBy === 'host' || round?.pausedBy === 'absence') return Infinity;
  return Math.max(awaySince, round?.resumedAt ?? awaySince) + DROP_MS;
}

function goneAt({ awaySince, gone }: Member): Time {
  return awaySince === null || gone ? Infinity : awaySince + GRACE_MS;
}

export function markAbsences(room: Room, now: Time): Room {
  return room.members.reduce((next, member) => {
    const [absent, gone] = [now >= absentAt(room, member), now >= goneAt(member)];
    if (!absent && !gone) return next;
    return withMember(next, member.id, { absent: absent || member.absent, gone: gone || member.gone });
  }, room);
}

/** When `markAbsences` or `passHost` will next have something to do. */
export function nextAbsenceAt(room: Room): Time {
  let at = successionOf(room)?.at ?? Infinity;
  for (const member of room.members) at = Math.min(at, absentAt(room, member), goneAt(member));
  return at;
}

/** Who takes over from a host who has left, is away or never came, and when: the person who has been here the longest. */
export function successionOf(room: Room): { member: MemberId; at: Time } | undefined {
  const host = memberOf(room, room.host);
  if (host?.awaySince === null || room.settings.keepHost) return undefined;
  const [successor] = peopleIn(room);
  const missedSince = host ? host.awaySince : room.invitation?.since;
  const at = missedSince === undefined || host?.gone ? -Infinity : missedSince + GRACE_MS;
  return successor && { member: successor.id, at };
}

/** A host who hid their page, as by locking their phone, gets the role back on returning. */
export function passHost(before: Room, now: Time): Room {
  if (memberOf(before, before.hiddenHost)?.awaySince === null)
    return { ...before, host: before.hiddenHost, hiddenHost: null };
  const room =
    !before.hiddenHost && memberOf(before, before.host)?.hidden ? { ...before, hiddenHost: before.host } : before;
  const succession = successionOf(room);
  return succession && now >= succession.at ? { ...room, host: succession.member } : room;
}
