/** A room as plain JSON. `stepRoom` is the only way from one to the next. */
import type { Seat } from '../../../shared/game.ts';
import type { Json, JsonObject } from '../../../shared/json.ts';
import type { UiLanguage } from '../../../shared/languages.ts';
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

export const NO_TALLY: Tally = { byGame: {}, matches: 0, wins: 0 };

export interface Member {
  readonly id: MemberId;
  readonly name: string;
  readonly colour: number;
  readonly role: Role;
  readonly tokenHash: string;
  /** The hash of a secret that their device keeps for every room. It identifies them when they have no token. */
  readonly deviceHash: string | null;
  readonly language: UiLanguage | null;
  readonly awaySince: Time | null;
  /** Away only because their page is hidden. It is still connected. */
  readonly hidden: boolean;
  /** Away for longer than a drop, so that nothing waits for them any more. */
  readonly absent: boolean;
  /** Away for so long that the host role and their seats may go to others. */
  readonly gone: boolean;
  /** Gave up their last seat, and so is not given another automatically. */
  readonly watching: boolean;
  readonly muted: boolean;
  readonly tally: Tally;
}

/** Someone who has left. They come back as the same member, unless they were `removed` and the host has not admitted them again. */
export interface Departed
  extends Pick<Member, 'id' | 'name' | 'colour' | 'role' | 'tokenHash' | 'deviceHash' | 'muted' | 'tally'> {
  readonly removed: boolean;
}

export interface Holder {
  readonly member: MemberId;
  /** The room chose this seat for them, so they give it up when they or another member ask for one by name. */
  readonly picked: boolean;
  readonly keys: KeySet;
}

export interface RoomSeat extends Seat {
  readonly holder: Holder | null;
  /** Who last gave the seat up since the latest match began. They get it back if it is still free. */
  readonly former: Holder | null;
  readonly placedBot: string | null;
  /** Reserved for its placed bot, or for the first player to join, who drives it with this set of keys. */
  readonly reserved: 'bot' | KeySet | null;
}

export interface Choice {
  readonly game: string;
  /** Includes the private options. */
  readonly options: JsonObject;
  readonly preview: Json;
  /** The host has set no option, so the options follow their language and, at a party, the head count. */
  readonly automatic: boolean;
  /** The options that the game changed to make the host's latest change playable. */
  readonly adjusted?: readonly string[];
}

/** The room's record of its current match. The game's state is in the `Match`, which has its own queue and document. */
export interface RoomMatch {
  /** The seeds of the game and of its bots. */
  readonly seeds: { readonly game: number; readonly bots: number };
  /** A pause for `storage` is not part of the room's state, since it could not be stored. */
  readonly pausedBy: Exclude<PausedBy, 'storage'> | null;
  readonly card: { readonly until: Time; readonly ready: readonly MemberId[] } | null;
  /** The absent members that the match cannot go on without, and when they lose their seats. */
  readonly waiting: { readonly members: readonly MemberId[]; readonly until: Time } | null;
  /** When a pause last ended. An absence counts from then at the earliest. */
  readonly resumedAt: Time;
  readonly standings: readonly Placing[] | null;
}

export const DEFAULT_SETTINGS: Settings = {
  locked: false,
  listed: false,
  party: false,
  cards: false,
  link: 0,
  tables: false,
  format: 'round',
  rounds: 3,
  minutes: 10,
  chat: true,
  friendlyNames: false,
  hideCode: false,
  hostPlays: true,
  keepHost: false,
};

export const ROOM_FORMAT = 3;

export interface Room {
  readonly format: typeof ROOM_FORMAT;
  /** For each game that has been chosen here, the `format` of its stored options, state and memory. */
  readonly formats: Readonly<Record<string, number>>;
  readonly code: string;
  /** Dates, in ms since 1970. Only a party has `usedAt`, which is roughly when someone was last connected. */
  readonly openedAt: number;
  readonly usedAt?: number;
  /** Made by `lantern party`, which reuses it after a restart until it has made another. */
  readonly isParty: boolean;
  /** A secret from which the ids of its replays are made. */
  readonly salt: string;
  readonly random: RandomState;
  readonly host: MemberId | null;
  /** A host who hid their page and has not returned. They get the role back then, if it has passed on. */
  readonly hiddenHost: MemberId | null;
  /** The hash of the creator's token and when it was issued, until they arrive with it. */
  readonly invitation: { readonly tokenHash: string; readonly since: Time } | null;
  /** In order of joining. */
  readonly members: readonly Member[];
  /** In order of leaving. */
  readonly departed: readonly Departed[];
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
  /** What the host had set for each of the other games, when they chose another. */
  readonly earlierChoices: Readonly<Record<string, Choice>>;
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
  return members.filter((member) => member.awaySince === null && isPerson(member));
}

/** The people who are here or have only just dropped. Votes and cards wait for them. */
export function peopleExpected({ members }: Room): Member[] {
  return members.filter((member) => !member.absent && isPerson(member));
}

function isPerson({ role }: Member): boolean {
  return role === 'player' || role === 'spectator';
}

export function memberOf(room: Room, id: MemberId | null | undefined): Member | undefined {
  return room.members.find((member) => member.id === id);
}

export function withMember(room: Room, id: MemberId, change: Partial<Member>): Room {
  return { ...room, members: room.members.map((member) => (member.id === id ? { ...member, ...change } : member)) };
}
