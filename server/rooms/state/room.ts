/** A room as plain JSON. `stepRoom` is the only way from one to the next. */
import type { Seat } from '../../../shared/game.ts';
import type { Json, JsonObject } from '../../../shared/json.ts';
import type { ChatLine, KeySet, MemberId, PausedBy, Placing, Role, Settings } from '../../../shared/protocol.ts';
import type { RandomState } from '../../../shared/random.ts';
import type { Time } from '../../clock.ts';
import type { Games } from '../../game-catalogue.ts';
import type { Match } from '../../matches/state/match.ts';

/** A member's points and matches in this room. */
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
  /** Gave up their last seat, and so is not given another automatically. */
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
  /** Reserved for its placed bot, or for the first player to join, who drives it with this set of keys. */
  readonly reserved: 'bot' | KeySet | null;
}

export interface Choice {
  readonly game: string;
  /** Includes the private options. */
  readonly options: JsonObject;
  readonly preview: Json;
  /** The host has set no option, so at a party the options follow the head count. */
  readonly automatic: boolean;
}

/** The room's record of its current match. The game's state is in the `Match`, which has its own queue and document. */
export interface RoomMatch {
  /** The seeds of the game and of its bots. */
  readonly seeds: { readonly game: number; readonly bots: number };
  /** A pause for `storage` is not part of the room's state, since it could not be stored. */
  readonly pausedBy: Exclude<PausedBy, 'storage'> | null;
  readonly card: { readonly until: Time; readonly ready: readonly MemberId[] } | null;
  readonly standings: readonly Placing[] | null;
}

export const ROOM_FORMAT = 2;

export interface Room {
  readonly format: typeof ROOM_FORMAT;
  /** For each game that has been chosen here, the `format` of its stored options, state and memory. */
  readonly formats: Readonly<Record<string, number>>;
  readonly code: string;
  readonly openedAt: Time;
  /** Made by `lantern party`, which reuses it after a restart. */
  readonly isParty: boolean;
  /** A secret from which the ids of its replays are made. */
  readonly salt: string;
  readonly random: RandomState;
  readonly host: MemberId | null;
  /** The hash of the creator's token and when it was issued, until they arrive with it. */
  readonly invitation: { readonly tokenHash: string; readonly since: Time } | null;
  /** In order of joining. */
  readonly members: readonly Member[];
  /** How many members there have been. Ids are made from it. */
  readonly joins: number;
  readonly emptySince: Time | null;
  /** After a restart: the members who were present before it, and the deadline for them, which is set when the first returns. */
  readonly regroup: { readonly expected: readonly MemberId[]; readonly until: Time | null } | null;
  readonly chat: readonly ChatLine[];
  readonly settings: Settings;
  readonly poll: { readonly until: Time; readonly votes: Readonly<Record<MemberId, string>> } | null;
  readonly podium: boolean;
  readonly choice: Choice;
  readonly seats: readonly RoomSeat[];
  /** What each game keeps between matches. */
  readonly memories: Readonly<Record<string, Json>>;
  readonly match: RoomMatch | null;
  /** How many matches have been started, and so the number of the latest. */
  readonly matches: number;
  /** The tick at which the previous match ended. The next match counts on from it. */
  readonly tick: number;
}

/** All that a step may read besides the room and the event. */
export interface Context {
  readonly now: Time;
  readonly games: Games;
  /** The latest state of the room's match, if it has one. */
  readonly match?: Match;
}

/** The room's match, unless it is over. */
export function openMatch({ match }: Room): RoomMatch | undefined {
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
