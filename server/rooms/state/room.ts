/** A room as plain JSON. `step` is the only way from one to the next. */
import type { MatchTime, Next, Roster, Seat, SeatId } from '../../../shared/game.ts';
import type { Json, JsonObject } from '../../../shared/json.ts';
import type { ChatLine, KeySet, MemberId, PausedBy, Phase, Placing, Role, Settings } from '../../../shared/protocol.ts';
import type { RandomState } from '../../../shared/random.ts';
import type { Games } from '../../games/catalogue.ts';

/** Milliseconds on the server's clock. */
export type Time = number;

/** A member's night so far. */
export interface Tally {
  readonly byGame: Readonly<Record<string, number>>;
  readonly matches: number;
  readonly wins: number;
}

export interface Member {
  readonly id: MemberId;
  readonly name: string;
  readonly colour: number;
  readonly role: Role;
  readonly tokenHash: string;
  readonly awaySince: Time | null;
  /** Away for so long that the host role and their seats may go to others. */
  readonly gone: boolean;
  /** Gave up their last seat, and so is not given another unasked. */
  readonly watching: boolean;
  readonly muted: boolean;
  readonly tally: Tally;
}

export interface Holder {
  readonly member: MemberId;
  /** The room chose this seat for them, so they give it up when they or another member ask for one by name. */
  readonly picked: boolean;
  readonly keys: KeySet;
}

export interface RoomSeat extends Seat {
  readonly holder: Holder | null;
  readonly placedBot: string | null;
  /** Kept for its placed bot, or for this set of keys at the keyboard of the first player to come. */
  readonly reserved: 'bot' | KeySet | null;
}

export interface Choice {
  readonly game: string;
  /** With the private fields. */
  readonly options: JsonObject;
  readonly preview: Json;
  /** The host has set no option, so at a party they follow the head count. */
  readonly automatic: boolean;
}

export interface BotState {
  readonly random: RandomState;
  readonly memories: Readonly<Record<SeatId, Json>>;
  /** The bots that a turn-based game is waiting for, and when each is to be asked, soonest first. */
  readonly queue: readonly { readonly seat: SeatId; readonly at: MatchTime }[];
}

export interface Match {
  readonly state: unknown;
  /** What the game last said of `state`. */
  readonly next: Next;
  readonly roster: Roster;
  /** The latest time that the game has been told. */
  readonly now: MatchTime;
  /** Match time is the server's time less this, but never less than `now`: a countdown is an origin still to come. */
  readonly origin: Time;
  readonly pausedBy: PausedBy | null;
  readonly card: { readonly until: Time; readonly ready: readonly MemberId[] } | null;
  readonly bots: BotState;
  readonly standings: readonly Placing[] | null;
}

export const ROOM_FORMAT = 1;

export interface Room {
  readonly format: typeof ROOM_FORMAT;
  /** The `format` of each game that has been chosen here, which its options, state and memory have. */
  readonly formats: Readonly<Record<string, number>>;
  readonly code: string;
  readonly openedAt: Time;
  /** Made by `lantern party`, which takes it up again after a restart. */
  readonly thrown: boolean;
  /** A secret from which the ids of its replays are made. */
  readonly salt: string;
  readonly random: RandomState;
  readonly host: MemberId | null;
  /** The hash of the creator's token and when it was issued, until they arrive with it. */
  readonly invitation: { readonly tokenHash: string; readonly since: Time } | null;
  /** In order of joining. */
  readonly members: readonly Member[];
  readonly joins: number;
  readonly emptySince: Time | null;
  /** After a restart: who was here before it, and until when they are waited for, once the first is back. */
  readonly regroup: { readonly expected: readonly MemberId[]; readonly until: Time | null } | null;
  readonly chat: readonly ChatLine[];
  readonly settings: Settings;
  readonly poll: { readonly until: Time; readonly votes: Readonly<Record<MemberId, string>> } | null;
  readonly podium: boolean;
  readonly choice: Choice;
  readonly seats: readonly RoomSeat[];
  /** What each game keeps between matches. */
  readonly memories: Readonly<Record<string, Json>>;
  readonly match: Match | null;
  readonly matches: number;
  /** Counts the ticks of all the room's matches, so it never goes down. */
  readonly tick: number;
}

/** All that a step may know besides the room and the event. */
export interface Context {
  readonly now: Time;
  readonly games: Games;
}

/**
 * This and `moveOn` run for every tick and input. They name each field, because V8 copies an object by `...` many times
 * more slowly once that object has had a few shapes, as a room has.
 */
export function withMatch(room: Room, match: Match, tick = room.tick): Room {
  return {
    format: room.format,
    formats: room.formats,
    code: room.code,
    openedAt: room.openedAt,
    thrown: room.thrown,
    salt: room.salt,
    random: room.random,
    host: room.host,
    invitation: room.invitation,
    members: room.members,
    joins: room.joins,
    emptySince: room.emptySince,
    regroup: room.regroup,
    chat: room.chat,
    settings: room.settings,
    poll: room.poll,
    podium: room.podium,
    choice: room.choice,
    seats: room.seats,
    memories: room.memories,
    match,
    matches: room.matches,
    tick,
  };
}

export function moveOn(match: Match, now: MatchTime, state: unknown, next: Next, bots: BotState): Match {
  const { roster, origin, pausedBy, card, standings } = match;
  return { state, next, roster, now, origin, pausedBy, card, bots, standings };
}

export function phaseOf({ match }: Room): Phase {
  if (!match) return 'lobby';
  if (match.standings) return 'over';
  return match.pausedBy ? 'paused' : 'playing';
}

/** The match, while it is being played or is paused. */
export function openMatch({ match }: Room): Match | undefined {
  return match && !match.standings ? match : undefined;
}

/** The people who are here, in order of joining. Programs and big screens are not people. */
export function peopleIn({ members }: Room): Member[] {
  return members.filter(({ role, awaySince }) => awaySince === null && (role === 'player' || role === 'spectator'));
}

export function memberOf(room: Room, id: MemberId | null | undefined): Member | undefined {
  return room.members.find((member) => member.id === id);
}

export function withMember(room: Room, id: MemberId, change: Partial<Member>): Room {
  return { ...room, members: room.members.map((member) => (member.id === id ? { ...member, ...change } : member)) };
}
