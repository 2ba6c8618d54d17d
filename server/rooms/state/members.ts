/** Who is in a room: joining, leaving, going away, and the host role. */
import { LIMITS } from '../../../shared/limits.ts';
import { LOOKS, type MemberId, type Role } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Time } from '../../clock.ts';
import { seatNewcomer } from './auto-seat.ts';
import { distinctName } from './names.ts';
import { type Member, memberOf, peopleIn, type Room, withMember } from './room.ts';
import { vacate } from './seats.ts';

/** How long someone may be away before the host role, and their seats, can go to others. */
export const GRACE_MS = 30_000;

export interface Arrival {
  readonly tokenHash: string;
  readonly name: string;
  readonly role: Role;
}

export function memberWithToken(room: Room, tokenHash: string): Member | undefined {
  return room.members.find((member) => member.tokenHash === tokenHash);
}

/** Whether this is the token of a member, or of the room's creator. */
export function knowsToken(room: Room, tokenHash: string): boolean {
  return room.invitation?.tokenHash === tokenHash || memberWithToken(room, tokenHash) !== undefined;
}

/** The member, if they are in the room and may act in it. A big screen may only watch. */
export function activeMember(room: Room, id: MemberId | null): Member | Refusal {
  const member = memberOf(room, id);
  if (!member) return refuse('not-member');
  return member.role === 'display' ? refuse('display-only') : member;
}

export function join(room: Room, arrival: Arrival): Room | Refusal {
  const known = memberWithToken(room, arrival.tokenHash);
  if (known) return known.awaySince === null ? room : withMember(room, known.id, { awaySince: null, gone: false });

  // A big screen keeps no token, so a lock would shut it out at its next reconnection.
  if (room.settings.locked && arrival.role !== 'display') return refuse('room-locked');
  const withSpace = makeSpace(room);
  if (withSpace instanceof Refusal) return withSpace;
  const name = distinctName(arrival.name, withSpace.members);
  if (name instanceof Refusal) return name;
  const member: Member = {
    id: `m${room.joins + 1}`,
    name,
    colour: rarestColour(withSpace.members),
    role: arrival.role,
    tokenHash: arrival.tokenHash,
    awaySince: null,
    gone: false,
    watching: false,
    muted: false,
    tally: { byGame: {}, matches: 0, wins: 0 },
  };
  const asHost = room.invitation?.tokenHash === arrival.tokenHash ? { host: member.id, invitation: null } : {};
  return seatNewcomer(
    { ...withSpace, ...asHost, members: [...withSpace.members, member], joins: room.joins + 1 },
    member,
  );
}

/** In a full room, removes the member who has been gone the longest. */
function makeSpace(room: Room): Room | Refusal {
  if (room.members.length < LIMITS.members) return room;
  const [stalest] = room.members
    .filter((member) => member.gone)
    .sort((one, other) => (one.awaySince ?? 0) - (other.awaySince ?? 0));
  return stalest ? leave(room, stalest.id) : refuse('room-full', { limit: LIMITS.members });
}

function rarestColour(members: readonly Member[]): number {
  const people = members.filter((member) => member.role !== 'display');
  const counts = Array.from({ length: LOOKS }, (_, look) => people.filter(({ colour }) => colour === look).length);
  return counts.indexOf(Math.min(...counts));
}

export function leave(room: Room, id: MemberId): Room {
  const members = room.members.filter((member) => member.id !== id);
  return { ...vacate(room, id), members, host: room.host === id ? null : room.host };
}

export function rename(room: Room, id: MemberId, typed: string): Room | Refusal {
  const others = room.members.filter((member) => member.id !== id);
  const name = distinctName(typed, others);
  return name instanceof Refusal ? name : withMember(room, id, { name });
}

/** `here` is who has a working connection. The others are marked away, except big screens, which are removed. */
export function updatePresence(room: Room, here: readonly MemberId[], now: Time): Room {
  return room.members.reduce((next, { id, role, awaySince }) => {
    if (here.includes(id)) return awaySince === null ? next : withMember(next, id, { awaySince: null, gone: false });
    if (role === 'display') return leave(next, id);
    return awaySince === null ? withMember(next, id, { awaySince: now }) : next;
  }, room);
}

/** When `markGone` or `passHost` will next have something to do. */
export function nextAbsenceAt(room: Room): Time {
  let since = room.host === null && room.invitation && peopleIn(room)[0] ? room.invitation.since : Infinity;
  for (const { awaySince, gone } of room.members) {
    if (awaySince !== null && !gone) since = Math.min(since, awaySince);
  }
  return since + GRACE_MS;
}

export function markGone(room: Room, now: Time): Room {
  return room.members
    .filter(({ awaySince, gone }) => awaySince !== null && !gone && now >= awaySince + GRACE_MS)
    .reduce((next, { id }) => withMember(next, id, { gone: true }), room);
}

/** The person who has been in the room the longest takes over from a host who has left, is gone or never came. */
export function passHost(room: Room, now: Time): Room {
  const host = memberOf(room, room.host);
  const expected = host ? !host.gone : room.invitation !== null && now < room.invitation.since + GRACE_MS;
  const successor = expected ? undefined : peopleIn(room)[0];
  return successor ? { ...room, host: successor.id } : room;
}
