/** Who is in a room: joining, leaving, being removed and coming back. */
import type { UiLanguage } from '../../../shared/languages.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { MemberId, Role } from '../../../shared/protocol.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { hasScored } from '../party/scoreboard.ts';
import { seatArrival } from '../tables/latecomers.ts';
import { friendlyName } from './friendly-names.ts';
import { lookFor } from './looks.ts';
import { distinctName } from './names.ts';
import { type Departed, type Member, mapPeople, memberOf, NO_TALLY, onlyHosts, type Room, withMember } from './room.ts';
import { vacate } from './seats.ts';

export const PRESENT = { awaySince: null, hidden: false, absent: false, gone: false };

export interface Arrival {
  readonly tokenHash: string;
  readonly deviceHash: string | null;
  readonly language: UiLanguage | null;
  readonly name: string;
  readonly role: Role;
  /** The look that they would like. */
  readonly look?: number;
}

export function memberWithToken(room: Room, tokenHash: string): Member | undefined {
  return room.members.find((member) => member.tokenHash === tokenHash);
}

/** A big screen and a person on the same device are two members. */
function sameKind(one: Role, other: Role): boolean {
  return (one === 'display') === (other === 'display');
}

/** Whether someone who arrives in this role may keep this token: it is the creator's, a member's, or that of one who left. */
export function knowsToken(room: Room, tokenHash: string, role: Role): boolean {
  const isOwner = (one: Member | Departed): boolean => one.tokenHash === tokenHash && sameKind(one.role, role);
  if (room.departed.some(isOwner) || room.members.some(isOwner)) return true;
  return role !== 'display' && (room.invitation?.tokenHash === tokenHash || !!memberWithToken(room, tokenHash));
}

/** The member, if they are in the room and may act in it. A big screen may only watch. */
export function activeMember(room: Room, id: MemberId | null): Member | Refusal {
  const member = memberOf(room, id);
  if (!member) return refuse('not-member');
  return member.role === 'display' ? refuse('display-only') : member;
}

export function join(room: Room, arrival: Arrival): Room | Refusal {
  const { tokenHash, deviceHash, role } = arrival;
  const onDevice = (one: Member | Departed): boolean => deviceHash !== null && one.deviceHash === deviceHash;
  const sameDevice = (one: Member | Departed): boolean => onDevice(one) && sameKind(one.role, role);
  // One device may show several big screens.
  const isInvited = room.invitation?.tokenHash === tokenHash;
  const member =
    memberWithToken(room, tokenHash) ??
    (isInvited ? memberOf(room, room.host) : undefined) ??
    (role === 'display' ? undefined : room.members.find(sameDevice));
  if (member && !isInvited) return resume(room, member, arrival);
  // A host's link may be opened on another device or at a new address, which is then where their profile is.
  if (member) return resume(asHost(room, member.id), member, arrival, deviceHash ?? member.deviceHash);

  const byToken = room.departed.find((one) => one.tokenHash === tokenHash);
  // A person who was removed cannot come back as a big screen either.
  const barsDevice = (one: Departed): boolean =>
    one.removed && onDevice(one) && (role === 'display' || one.role !== 'display');
  if (byToken ? byToken.removed : room.departed.some(barsDevice)) return refuse('removed');
  const earlier = byToken ?? room.departed.find(sameDevice);
  if (room.settings.locked && !earlier && !isInvited) return refuse('room-locked');
  const withSpace = makeSpace({ ...room, departed: room.departed.filter((one) => one !== earlier) }, role);
  return withSpace instanceof Refusal ? withSpace : addMember(withSpace, arrival, earlier);
}

function asHost(room: Room, host: MemberId): Room {
  return { ...room, host, hiddenHost: null, invitation: null };
}

function resume(room: Room, member: Member, arrival: Arrival, deviceHash = member.deviceHash): Room {
  const identity = {
    tokenHash: arrival.tokenHash,
    deviceHash: deviceHash ?? arrival.deviceHash,
    language: arrival.language ?? member.language,
  };
  const isSame = Object.entries(identity).every(([field, value]) => member[field as keyof Member] === value);
  return isSame && member.awaySince === null ? room : withMember(room, member.id, { ...identity, ...PRESENT });
}

function addMember(room: Room, arrival: Arrival, earlier: Departed | undefined): Room | Refusal {
  const { tokenHash, language, role } = arrival;
  const keepsName = room.settings.friendlyNames && earlier?.typedName !== undefined;
  const typed = earlier && (earlier.muted || keepsName || !arrival.name.trim()) ? earlier.name : arrival.name;
  const name = distinctName(typed, namesTaken(room));
  if (name instanceof Refusal) return name;
  const joins = earlier ? room.joins : room.joins + 1;
  const member: Member = {
    id: earlier?.id ?? `m${joins}`,
    name,
    ...(keepsName && { typedName: earlier.typedName }),
    ...(earlier?.team !== undefined && { team: earlier.team }),
    colour: earlier?.colour ?? lookFor(room, arrival.look),
    role,
    tokenHash,
    deviceHash: earlier?.deviceHash ?? arrival.deviceHash,
    language,
    ...PRESENT,
    watching: false,
    muted: earlier?.muted ?? false,
    tally: earlier?.tally ?? NO_TALLY,
  };
  const joined = { ...room, members: [...room.members, member], joins };
  const isInvited = room.invitation && [tokenHash, earlier?.tokenHash].includes(room.invitation.tokenHash);
  return seatArrival(isInvited ? asHost(joined, member.id) : joined, member);
}

/** Those who have left keep their names for as long as they are on the scoreboard. */
function namesTaken({ members, departed }: Room, except?: MemberId): string[] {
  const scorers = departed.filter(({ tally, removed }) => hasScored(tally) && !removed);
  return [...members, ...scorers].filter(({ id }) => id !== except).map(({ name }) => name);
}

/** In a full room, the member who has been gone the longest leaves. Big screens have a limit of their own. */
function makeSpace(room: Room, role: Role): Room | Refusal {
  const alike = room.members.filter((member) => sameKind(member.role, role));
  if (role === 'display') {
    return alike.length < LIMITS.displays ? room : refuse('too-many-displays', { limit: LIMITS.displays });
  }
  if (alike.length < LIMITS.members) return room;
  const [stalest] = alike
    .filter(({ id, gone }) => gone && id !== room.host)
    .sort((one, other) => (one.awaySince ?? 0) - (other.awaySince ?? 0));
  return stalest ? leave(room, stalest) : refuse('room-full', { limit: LIMITS.members });
}

export function leave(room: Room, member: Member, removed = false): Room {
  const { id, name, typedName, team, colour, role, tokenHash, deviceHash, muted, tally } = member;
  const optional = { ...(typedName !== undefined && { typedName }), ...(team !== undefined && { team }) };
  return {
    ...vacate(room, id),
    members: room.members.filter((other) => other.id !== id),
    departed: withinLimit([
      ...room.departed,
      { id, name, ...optional, colour, role, tokenHash, deviceHash, muted, tally, removed },
    ]),
    host: room.host === id ? null : room.host,
    // The role waits for a host who keeps it.
    invitation: room.host === id && room.settings.keepHost ? { tokenHash, since: 0 } : room.invitation,
    hiddenHost: room.hiddenHost === id ? null : room.hiddenHost,
  };
}

/** Forgets the earliest of those with no points and no sanction, or else the earliest of all. */
function withinLimit(departed: readonly Departed[]): readonly Departed[] {
  if (departed.length <= LIMITS.departed) return departed;
  const forgotten =
    departed.find(({ tally, removed, muted }) => !hasScored(tally) && !removed && !muted) ?? departed[0];
  return departed.filter((one) => one !== forgotten);
}

/** Keeps someone out, even if they have just left by themselves. A host who removes themselves only leaves. */
export function remove(room: Room, id: MemberId): Room | Refusal {
  const member = memberOf(room, id);
  if (member && id === room.host) return leave(room, member);
  if (member) return leave(withoutClosedDisplays(room, member), member, true);
  return room.departed.some((one) => one.id === id && one.removed)
    ? refuse('no-such-member')
    : setRemoved(room, id, true);
}

/** A big screen's token would let the member's device back in. One that is connected stays, since the host can see it. */
function withoutClosedDisplays(room: Room, { deviceHash }: Member): Room {
  const isClosed = (one: Departed): boolean => one.role === 'display' && !one.removed && one.deviceHash === deviceHash;
  return deviceHash ? { ...room, departed: room.departed.filter((one) => !isClosed(one)) } : room;
}

/** Lets someone who was removed join again, also in a locked room. */
export function admit(room: Room, id: MemberId): Room | Refusal {
  return memberOf(room, id) ? room : setRemoved(room, id, false);
}

function setRemoved(room: Room, id: MemberId, removed: boolean): Room | Refusal {
  if (room.departed.every((one) => one.id !== id)) return refuse('no-such-member');
  return { ...room, departed: room.departed.map((one) => (one.id === id ? { ...one, removed } : one)) };
}

/** A friendly name stays, and the name that the host's results have beside it changes. */
export function rename(room: Room, { id, typedName: _, ...rest }: Member, typed: string): Room | Refusal {
  const isGiven = getsFriendlyName(room, { id, role: rest.role });
  const name = distinctName(typed, isGiven ? [] : namesTaken(room, id));
  if (name instanceof Refusal) return name;
  if (isGiven) return withMember(room, id, { typedName: name });
  return { ...room, members: room.members.map((member) => (member.id === id ? { id, ...rest, name } : member)) };
}

function getsFriendlyName(room: Room, one: Pick<Member, 'id' | 'role'>): boolean {
  return room.settings.friendlyNames && one.role !== 'display' && !onlyHosts(room, one.id);
}

/** Replaces each name that was typed, if the room gives out names. They are in the host's language. */
export function giveFriendlyNames(room: Room): Room {
  const needsOne = (one: Member | Departed): boolean =>
    one.typedName === undefined && getsFriendlyName(room, one) && one.tokenHash !== room.invitation?.tokenHash;
  const everyone = room.settings.friendlyNames ? [...room.members, ...room.departed] : [];
  if (!everyone.some(needsOne)) return room;
  const random = new Random(room.random);
  const taken = new Set(everyone.map(({ name }) => name));
  const language = memberOf(room, room.host)?.language ?? room.members.at(-1)?.language ?? 'en';
  const named = mapPeople(room, (one) => {
    if (!needsOne(one)) return one;
    const name = friendlyName(random, language, (wanted) => taken.has(wanted));
    taken.add(name);
    return { ...one, name, typedName: one.name };
  });
  return { ...named, random: random.state };
}
