/** A room's state machine: a room and an event give the next room. */
import type { MemberId } from '../../../shared/protocol.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Time } from '../../clock.ts';
import { dropCard } from '../party/card.ts';
import { countVotes } from '../party/poll.ts';
import { seatWaiting } from './auto-seat.ts';
import { fitHeadCount, prepare } from './choice.ts';
import { handleCommand, type RoomCommand } from './commands.ts';
import { abandonMatch, finishMatch, setPaused } from './match-control.ts';
import { type Arrival, join, markGone, nextAbsenceAt, passHost, updatePresence } from './members.ts';
import { regroup } from './restart.ts';
import { type Context, openMatch, ROOM_FORMAT, type Room } from './room.ts';

export type RoomEvent =
  | { readonly type: 'join'; readonly arrival: Arrival }
  | { readonly type: 'command'; readonly member: MemberId | null; readonly command: RoomCommand }
  /** These members, and no others, have a working connection. */
  | { readonly type: 'presence'; readonly here: readonly MemberId[] }
  /** The time that `roomWakeAt` gave has come. */
  | { readonly type: 'wake' }
  /** The match in the context has a result. */
  | { readonly type: 'match-ended' }
  /** The game threw. */
  | { readonly type: 'match-failed' };

export interface RoomSetup {
  readonly code: string;
  /** With none it is a party, and the first person to join is its host. */
  readonly hostTokenHash: string | null;
  readonly seed: number;
  readonly salt: string;
}

export function newRoom({ code, hostTokenHash, seed, salt }: RoomSetup, { now, games }: Context): Room {
  const prepared = prepare(games.all[0]?.id ?? '', {}, {}, games);
  if (prepared instanceof Refusal) throw new Error(`The first game has no playable defaults. ${prepared.message}`);
  const party = hostTokenHash === null;
  return {
    format: ROOM_FORMAT,
    formats: { [prepared.choice.game]: games.format(prepared.choice.game) },
    code,
    openedAt: now,
    isParty: party,
    salt,
    random: Random.fromSeed(seed).state,
    host: null,
    invitation: hostTokenHash ? { tokenHash: hostTokenHash, since: now } : null,
    members: [],
    joins: 0,
    emptySince: now,
    regroup: null,
    chat: [],
    settings: { locked: false, listed: party, party, cards: party, link: 0 },
    poll: null,
    podium: false,
    ...prepared,
    memories: {},
    match: null,
    matches: 0,
    tick: 0,
  };
}

export function stepRoom(room: Room, event: RoomEvent, context: Context): Room | Refusal {
  const next = applyEvent(room, event, context);
  return next instanceof Refusal ? next : settle(next, context);
}

/** The room's next deadline, or `Infinity`. */
export function roomWakeAt(room: Room): Time {
  if (room.regroup) return Math.min(nextAbsenceAt(room), room.regroup.until ?? Infinity);
  return Math.min(nextAbsenceAt(room), room.poll?.until ?? Infinity, room.match?.card?.until ?? Infinity);
}

/** A change of presence can have lasting effects, such as giving a seat to a member who returns. They show in these fields. */
const DURABLE_FIELDS = ['joins', 'host', 'seats', 'choice', 'poll'] as const;

/** Whether a step must be stored before clients hear of it. Presence need not be, since a restart marks everyone away. */
export function mustStoreFirst(before: Room, { type }: RoomEvent, after: Room): boolean {
  const isPresence = type === 'join' || type === 'presence' || type === 'wake';
  return isPresence ? DURABLE_FIELDS.some((field) => before[field] !== after[field]) : after !== before;
}

function applyEvent(room: Room, event: RoomEvent, context: Context): Room | Refusal {
  switch (event.type) {
    case 'join':
      return join(room, event.arrival);
    case 'command':
      return handleCommand(room, event.member, event.command, context);
    case 'presence':
      return updatePresence(room, event.here, context.now);
    case 'wake':
      return markGone(room, context.now);
    case 'match-ended':
      return finishMatch(room, context);
    case 'match-failed':
      return abandonMatch(room, context);
  }
}

/** The rules that follow from any change of members or seats, and from deadlines that have passed. */
function settle(changed: Room, context: Context): Room {
  const { now, games } = context;
  const room = passHost(regroup(changed, now), now);
  if (room.regroup) return pauseWhenEmpty(seatWaiting(room), now);
  const chosen = fitHeadCount(countVotes(room, context), games);
  return pauseWhenEmpty(dropCard(seatWaiting(chosen), now), now);
}

/** Pauses the match while nobody is connected, so that a lone player loses nothing by reloading. */
function pauseWhenEmpty(room: Room, now: Time): Room {
  const empty = room.members.every((member) => member.awaySince !== null);
  if (empty === (room.emptySince !== null)) return room;
  const next = { ...room, emptySince: empty ? now : null };
  const match = openMatch(next);
  if (!match || match.pausedBy === 'host' || next.regroup) return next;
  return setPaused(next, match, empty ? 'absence' : null);
}
