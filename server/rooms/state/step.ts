/** A room's state machine: a room and an event give the next room. */
import type { MemberId, Settings } from '../../../shared/protocol.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Time } from '../../clock.ts';
import { dropCard } from '../party/card.ts';
import { countVotes } from '../party/poll.ts';
import { seatWaiting } from './auto-seat.ts';
import { prepare, refitOptions } from './choice.ts';
import { handleCommand, type RoomCommand } from './commands.ts';
import { noteUse } from './lifetime.ts';
import { separateLooks } from './looks.ts';
import { abandonMatch, finishMatch, setPaused } from './match-control.ts';
import { type Arrival, join, memberWithToken } from './members.ts';
import { markAbsences, nextAbsenceAt, type Presence, passHost, updatePresence } from './presence.ts';
import { regroup } from './restart.ts';
import { type Context, DEFAULT_SETTINGS, openMatch, ROOM_FORMAT, type Room } from './room.ts';
import { waitForAbsent } from './waiting.ts';

export type RoomEvent =
  | { readonly type: 'join'; readonly arrival: Arrival }
  | { readonly type: 'command'; readonly member: MemberId | null; readonly command: RoomCommand }
  | ({ readonly type: 'presence' } & Presence)
  /** The time that `roomWakeAt` gave has come, or the match has begun or ceased to wait for absent players. */
  | { readonly type: 'wake' }
  /** The match in the context has a result. */
  | { readonly type: 'match-ended' }
  /** The game threw. */
  | { readonly type: 'match-failed' }
  /** This is still the room of `lantern party`, on this date. */
  | { readonly type: 'party-goes-on'; readonly date: number }
  | { readonly type: 'party-replaced' };

export interface RoomSetup {
  readonly code: string;
  /** With none it is a party, and the first person to join is its host. */
  readonly hostTokenHash: string | null;
  readonly seed: number;
  readonly salt: string;
  readonly openedAt: number;
  readonly settings?: Partial<Settings>;
}

export function newRoom(
  { code, hostTokenHash, seed, salt, openedAt, settings }: RoomSetup,
  { now, games }: Context,
): Room {
  const prepared = prepare(games.all[0]?.id ?? '', {}, {}, games);
  if (prepared instanceof Refusal) throw new Error(`The first game has no playable defaults. ${prepared.message}`);
  const party = hostTokenHash === null;
  return {
    format: ROOM_FORMAT,
    formats: { [prepared.choice.game]: games.format(prepared.choice.game) },
    code,
    openedAt,
    isParty: party,
    salt,
    random: Random.fromSeed(seed).state,
    host: null,
    hiddenHost: null,
    invitation: hostTokenHash ? { tokenHash: hostTokenHash, since: now } : null,
    members: [],
    departed: [],
    joins: 0,
    emptySince: now,
    regroup: null,
    chat: [],
    settings: { ...DEFAULT_SETTINGS, listed: party, party, cards: party, tables: party, ...settings },
    poll: null,
    podium: false,
    ...prepared,
    earlierChoices: {},
    memories: {},
    match: null,
    matches: 0,
    tick: 0,
  };
}

export function stepRoom(room: Room, event: RoomEvent, context: Context): Room | Refusal {
  const next = applyEvent(room, event, context);
  return next instanceof Refusal ? next : separateLooks(room, settle(next, context));
}

/** The room's next deadline, or `Infinity`. */
export function roomWakeAt(room: Room): Time {
  if (room.regroup) return Math.min(nextAbsenceAt(room), room.regroup.until ?? Infinity);
  const deadlines = [room.poll, room.match?.card, room.match?.waiting].map((wait) => wait?.until ?? Infinity);
  return Math.min(nextAbsenceAt(room), ...deadlines);
}

/** A change of presence can have lasting effects, such as giving a seat to a member who returns. They show in these fields. */
const DURABLE_FIELDS = ['departed', 'host', 'seats', 'choice', 'poll'] as const;

/** Whether a step must be stored before clients hear of it. Presence need not be, since a restart marks everyone away. */
export function mustStoreFirst(before: Room, event: RoomEvent, after: Room): boolean {
  const isReturn = event.type === 'join' && memberWithToken(before, event.arrival.tokenHash) !== undefined;
  const isPresence = isReturn || event.type === 'presence' || event.type === 'wake';
  return isPresence ? DURABLE_FIELDS.some((field) => before[field] !== after[field]) : after !== before;
}

function applyEvent(room: Room, event: RoomEvent, context: Context): Room | Refusal {
  switch (event.type) {
    case 'join':
      return join(room, event.arrival);
    case 'command':
      return handleCommand(room, event.member, event.command, context);
    case 'presence':
      return updatePresence(room, event, context.now);
    case 'wake':
      return room;
    case 'match-ended':
      return finishMatch(room, context);
    case 'match-failed':
      return abandonMatch(room, context);
    case 'party-goes-on':
      return noteUse(room, event.date);
    case 'party-replaced':
      return { ...room, isParty: false };
  }
}

/** The rules that follow from any change of members or seats, and from deadlines that have passed. */
function settle(changed: Room, context: Context): Room {
  const { now, games } = context;
  const room = passHost(markAbsences(regroup(changed, now), now), now);
  if (room.regroup) return noteEmptiness(seatWaiting(room), now);
  const seated = seatWaiting(refitOptions(countVotes(room, context), games));
  const running = pauseWhenAllAway(dropCard(seated, now), now);
  return noteEmptiness(waitForAbsent(running, context), now);
}

/** So that a lone player loses nothing by reloading. */
function pauseWhenAllAway(room: Room, now: Time): Room {
  const match = openMatch(room);
  if (!match || match.pausedBy === 'host') return room;
  if (room.members.every(({ awaySince }) => awaySince !== null)) return setPaused(room, match, 'absence', now);
  return match.pausedBy === 'absence' ? setPaused(room, match, null, now) : room;
}

/** A hidden page keeps the room from expiring. */
function noteEmptiness(room: Room, now: Time): Room {
  const empty = room.members.every(({ awaySince, hidden }) => awaySince !== null && !hidden);
  return empty === (room.emptySince !== null) ? room : { ...room, emptySince: empty ? now : null };
}
