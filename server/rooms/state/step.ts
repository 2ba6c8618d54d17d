/** A room's state machine: a room and an event give the next room. */
import type { Profile } from '../../../shared/profile.ts';
import type { MemberId, Settings } from '../../../shared/protocol.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Time } from '../../clock.ts';
import { dropCard } from '../party/card.ts';
import { countVotes } from '../party/poll.ts';
import { followSchedule } from '../party/schedule.ts';
import { fillTeams } from '../party/teams.ts';
import { noteSeated, seatPlayers } from '../tables/latecomers.ts';
import { clockWakeAt, runClock } from '../tables/play-time.ts';
import { redeal, redealAt } from '../tables/redeal.ts';
import { abandonMatch, endMatches, finishMatch, lastCallAt } from '../tables/round-end.ts';
import { feature } from '../tables/viewpoint.ts';
import { prepare, refitOptions } from './choice.ts';
import { handleCommand, type RoomCommand } from './commands.ts';
import { noteUse } from './lifetime.ts';
import { separateLooks } from './looks.ts';
import { setPaused } from './match-control.ts';
import { type Arrival, giveFriendlyNames, join, memberWithToken } from './members.ts';
import { markAbsences, nextAbsenceAt, type Presence, passHost, updatePresence } from './presence.ts';
import { recallSolved } from './recall.ts';
import { regroup } from './restart.ts';
import { type Context, DEFAULT_SETTINGS, openRound, ROOM_FORMAT, type Room } from './room.ts';
import { waitForAbsent } from './waiting.ts';

export type RoomEvent =
  | { readonly type: 'join'; readonly arrival: Arrival }
  | { readonly type: 'command'; readonly member: MemberId | null; readonly command: RoomCommand }
  | ({ readonly type: 'presence' } & Presence)
  /** The time that `roomWakeAt` gave has come, or a match has begun or ceased to wait for absent players. */
  | { readonly type: 'wake' }
  /** The match with this number has a result. */
  | { readonly type: 'match-ended'; readonly match: number }
  /** The game threw, in this match or outside any. */
  | { readonly type: 'match-failed'; readonly match?: number }
  /** Whoever arrives with this token is the host, and the same member as the present host if there is one. */
  | { readonly type: 'host-invited'; readonly tokenHash: string }
  /** The host has solved these levels in other rooms. */
  | { readonly type: 'recall'; readonly solved: Profile['solved'] }
  /** This is still the room of `lantern party`, on this date. */
  | { readonly type: 'party-goes-on'; readonly date: number }
  | { readonly type: 'party-replaced' };

export interface RoomSetup {
  readonly code: string;
  /** With none, the first person to join is its host. */
  readonly hostTokenHash: string | null;
  /** By default a room with no host token is a party. */
  readonly isParty?: boolean;
  readonly isClass?: boolean;
  readonly seed: number;
  readonly salt: string;
  readonly openedAt: number;
  readonly settings?: Partial<Settings>;
}

export function newRoom(setup: RoomSetup, { now, games }: Context): Room {
  const { code, hostTokenHash, seed, salt, openedAt, settings, isParty: party = hostTokenHash === null } = setup;
  const prepared = prepare(games.all[0]?.id ?? '', {}, {}, games);
  if (prepared instanceof Refusal) throw new Error(`The first game has no playable defaults. ${prepared.message}`);
  return {
    format: ROOM_FORMAT,
    formats: { [prepared.choice.game]: games.format(prepared.choice.game) },
    code,
    openedAt,
    isParty: party,
    ...(setup.isClass && { isClass: true }),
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
    teams: null,
    schedule: null,
    clock: { time: 0, since: null, stoppedAt: 0 },
    poll: null,
    podium: false,
    choice: prepared.choice,
    tables: [{ id: 1, seats: prepared.seats, match: null }],
    met: [],
    earlierChoices: {},
    memories: {},
    round: null,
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
  const waits = [room.poll, room.round?.card, ...room.tables.map(({ match }) => match?.waiting)];
  return Math.min(nextAbsenceAt(room), playWakeAt(room), ...waits.map((wait) => wait?.until ?? Infinity));
}

function playWakeAt(room: Room): Time {
  if (room.clock.since === null) return Infinity;
  const redeals = room.tables.map((table) => redealAt(room, table));
  return clockWakeAt(room, [room.round?.endsAt, lastCallAt(room), room.schedule?.next?.at, ...redeals]);
}

/** A change of presence can have lasting effects, such as giving a seat to a member who returns. They show in these fields. */
const DURABLE_FIELDS = ['departed', 'host', 'tables', 'choice', 'poll'] as const;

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
      return finishMatch(room, event.match, context);
    case 'match-failed':
      return abandonMatch(room, event.match, context);
    case 'host-invited':
      return { ...room, invitation: { tokenHash: event.tokenHash, since: context.now } };
    case 'recall':
      return recallSolved(room, event.solved, context.games);
    case 'party-goes-on':
      return noteUse(room, event.date);
    case 'party-replaced':
      return { ...room, isParty: false };
  }
}

/** The rules that follow from any change of members or seats, and from deadlines that have passed. */
function settle(changed: Room, context: Context): Room {
  const { now, games } = context;
  const room = fillTeams(giveFriendlyNames(passHost(markAbsences(regroup(changed, now), now), now)));
  // A restart must not lose the ending of a round, but nothing else moves on until the players are back.
  const stages: ((room: Room) => Room)[] = room.regroup
    ? [(next) => seatPlayers(next, now), (next) => endMatches(next, context)]
    : [
        (next) => refitOptions(countVotes(next, context), games),
        (next) => pauseWhenAllAway(dropCard(seatPlayers(next, now), now), now),
        (next) => endMatches(waitForAbsent(next, context), context),
        (next) => feature(redeal(next, now), context),
        (next) => followSchedule(next, context),
      ];
  const settled = noteSeated(stages.reduce((next, stage) => stage(next), room));
  return noteEmptiness(runClock(settled, now, Math.min(playWakeAt(changed), playWakeAt(settled))), now);
}

/** So that a lone player loses nothing by reloading. */
function pauseWhenAllAway(room: Room, now: Time): Room {
  const round = openRound(room);
  if (!round || round.pausedBy === 'host') return room;
  if (room.members.every(({ awaySince }) => awaySince !== null)) return setPaused(room, 'absence', now);
  return round.pausedBy === 'absence' ? setPaused(room, null, now) : room;
}

/** A hidden page keeps the room from expiring. */
function noteEmptiness(room: Room, now: Time): Room {
  const empty = room.members.every(({ awaySince, hidden }) => awaySince !== null && !hidden);
  return empty === (room.emptySince !== null) ? room : { ...room, emptySince: empty ? now : null };
}
