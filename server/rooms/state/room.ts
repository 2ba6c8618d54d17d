/** A room as plain JSON. `stepRoom` is the only way from one to the next. */
import type { Seat } from '../../../shared/game.ts';
import type { Json, JsonObject } from '../../../shared/json.ts';
import type { UiLanguage } from '../../../shared/languages.ts';
import type { RoundInfo, ScheduleStep, TableId } from '../../../shared/party-protocol.ts';
import type { ChatLine, KeySet, MemberId, PausedBy, Placing, Role, Settings } from '../../../shared/protocol.ts';
import type { RandomState } from '../../../shared/random.ts';
import type { Ranking, Report } from '../../../shared/table-rules.ts';
import type { Time } from '../../clock.ts';
import type { Games } from '../../game-catalogue.ts';
import type { Match, MatchFeat, MatchResult } from '../../matches/state/match.ts';
import { memoized } from './memoized.ts';

/** Milliseconds on the clock of rounds, cups and nights, which stands still in a card, a pause or an outage. */
export type PlayTime = number;

/** A member's points and matches in this room. */
export interface Tally {
  readonly byGame: Readonly<Record<string, number>>;
  readonly matches: number;
  readonly wins: number;
  readonly report?: Report;
}

export interface NightFeat extends Omit<MatchFeat, 'at' | 'seat'> {
  readonly game: string;
}

export const NO_TALLY: Tally = { byGame: {}, matches: 0, wins: 0 };

export interface Member {
  readonly id: MemberId;
  readonly name: string;
  /** What they typed, if the room gave them a friendly name. Only the host's results have it. */
  readonly typedName?: string;
  readonly team?: number;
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
  /** The number of the match that they have asked to watch. They are not seated again in this round unless they ask. */
  readonly watches?: number;
  readonly muted: boolean;
  readonly tally: Tally;
}

/** Someone who has left. They come back as the same member, unless they were `removed` and the host has not admitted them again. */
export interface Departed
  extends Pick<
    Member,
    'id' | 'name' | 'typedName' | 'team' | 'colour' | 'role' | 'tokenHash' | 'deviceHash' | 'muted' | 'tally'
  > {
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
  /** The options that still follow the head count, once the host has set others. */
  readonly following?: readonly string[];
  /** The options that the game changed to make the host's latest change playable. */
  readonly adjusted?: readonly string[];
}

/** The room's record of a table's match. The game's state is in the `Match`, which has its own queue and document. */
export interface TableMatch {
  /** Counts the room's matches. */
  readonly number: number;
  /** The seeds of the game and of its bots. */
  readonly seeds: { readonly game: number; readonly bots: number };
  /** It is played while others finish, and earns no points. */
  readonly friendly: boolean;
  /** The absent members that the match cannot go on without, and when they lose their seats. */
  readonly waiting: { readonly members: readonly MemberId[]; readonly until: Time } | null;
  /** The room has told it to end. */
  readonly cutShort: boolean;
  readonly standings: readonly Placing[] | null;
  readonly endedAt: PlayTime | null;
}

export interface Table {
  readonly id: TableId;
  readonly seats: readonly RoomSeat[];
  readonly match: TableMatch | null;
}

/** A game's `TablePlan`, with its defaults filled in. */
export interface Plan {
  readonly size: number;
  readonly ranking: Ranking;
  readonly cooperative: boolean;
  readonly samePuzzle: boolean;
  /** All the options of a friendly match, unless they are the room's. */
  readonly friendly: JsonObject | null;
}

export interface TableResult extends Pick<MatchResult, 'standings' | 'ratings' | 'reports' | 'cutShort'> {
  readonly table: TableId;
}

/** All the matches that follow from one `start`. With tables off there is one. */
export interface Round {
  readonly kind: RoundInfo['kind'];
  /** Null with tables off. */
  readonly plan: Plan | null;
  /** Whether it has a clock and a ranking. Only a lone table's match, outside a cup, night or arena, has neither. */
  readonly isShared: boolean;
  /** The `roundSeed` of tables that race each other. */
  readonly seed: number | null;
  /** The number of its first match. */
  readonly first: number;
  /** A pause for `storage` is not part of the room's state, since it could not be stored. */
  readonly pausedBy: Exclude<PausedBy, 'storage'> | null;
  readonly card: { readonly until: Time; readonly ready: readonly MemberId[] } | null;
  /** When a pause last ended. An absence counts from then at the earliest. */
  readonly resumedAt: Time;
  readonly beganAt: PlayTime;
  /** When the last minute begins at the latest. */
  readonly lastCallAt: PlayTime | null;
  /** When the matches that are still running are cut short. */
  readonly endsAt: PlayTime | null;
  /** The number of the scored match at which each member has sat. An arena keeps none. */
  readonly seated: Readonly<Record<MemberId, number>>;
  /** The scored tables that have finished. An arena awards its points at once, and keeps none. */
  readonly results: readonly TableResult[];
  readonly points: Readonly<Record<MemberId, number>>;
  /** In a final: who backs which finalist. */
  readonly backers: Readonly<Record<MemberId, MemberId>>;
  /** What the game will remember. It is held back until the round ends, so that a late table gets the same puzzle. */
  readonly memory?: Json;
  /** In an arena: the matches from this number on began with the game's present memory. */
  readonly freshFrom: number;
  readonly featured: { readonly match: number; readonly since: PlayTime };
  /** The best feat of the scored matches that have finished. */
  readonly highlight?: MatchFeat & { readonly match: number };
  readonly over: boolean;
}

/** A cup or a night. */
export interface Schedule {
  /** A cup has a number of rounds, and a night a time. */
  readonly end: { readonly rounds: number } | { readonly at: PlayTime; readonly finalMs: number };
  /** A night's games, the least recently played first. A cup has none, and plays what the host has chosen. */
  readonly games: readonly string[];
  /** When the present game was voted for, or null before the first vote. */
  readonly votedAt: PlayTime | null;
  /** How many rounds have been played to their end, and whether the final has. */
  readonly played: number;
  readonly finalPlayed: boolean;
  readonly next: { readonly step: ScheduleStep; readonly at: PlayTime } | null;
  readonly held: boolean;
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

export const ROOM_FORMAT = 4;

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
  /** Made by `lantern party --class`. */
  readonly isClass?: true;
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
  /** A line with `to` is only for those members. */
  readonly chat: readonly (ChatLine & { readonly to?: readonly MemberId[] })[];
  readonly settings: Settings;
  readonly teams: { readonly names: readonly string[]; readonly open: boolean } | null;
  readonly schedule: Schedule | null;
  /** `time` is the play time at `since`, which is null while the clock stands still. It last stood still at `stoppedAt`. */
  readonly clock: { readonly time: PlayTime; readonly since: Time | null; readonly stoppedAt: PlayTime };
  readonly poll: {
    readonly until: Time;
    readonly votes: Readonly<Record<MemberId, string>>;
    readonly games?: readonly string[];
  } | null;
  readonly podium: boolean;
  /** How many matches had been started when the scores were last reset. In a season, that begins another night. */
  readonly resetAfter?: number;
  /** The night's best of each game and kind, and the best of those first. */
  readonly feats?: readonly NightFeat[];
  readonly choice: Choice;
  /** What the host had set for each of the other games, when they chose another. */
  readonly earlierChoices: Readonly<Record<string, Choice>>;
  /** In order of id. The lobby has one. */
  readonly tables: readonly [Table, ...Table[]];
  /** Who was dealt together in each of the latest rounds. */
  readonly met: readonly (readonly (readonly MemberId[])[])[];
  /** What each game keeps between matches. */
  readonly memories: Readonly<Record<string, Json>>;
  /** There is none in the lobby. */
  readonly round: Round | null;
  /** How many matches have been started, and so the number of the latest. */
  readonly matches: number;
  /** The highest tick at which a match has ended. The next match counts on from it. */
  readonly tick: number;
}

/** All that a step may read besides the room and the event. */
export interface Context {
  readonly now: Time;
  readonly games: Games;
  /** The latest state of each table's match, by its number. */
  readonly matches?: ReadonlyMap<number, { readonly latest: Match }>;
}

/** The room's round, unless it is over. */
export function openRound({ round }: Room): Round | undefined {
  return round && !round.over ? round : undefined;
}

export function withRound(room: Room, change: Partial<Round>): Room {
  return room.round ? { ...room, round: { ...room.round, ...change } } : room;
}

export type PlayingTable = Table & { readonly match: TableMatch };

/** The tables that have a match, running or finished. */
export function playingTables({ tables }: Room): PlayingTable[] {
  return tables.filter((table): table is PlayingTable => table.match !== null);
}

export function isRunning(table: Table): table is PlayingTable & { readonly match: { readonly standings: null } } {
  return table.match !== null && !table.match.standings;
}

/** The tables that are still playing for points. */
export function scoredTables({ tables }: Room): PlayingTable[] {
  return tables.filter(isRunning).filter(({ match }) => !match.friendly);
}

export function matchAt({ match }: Table, { matches }: Context): Match | undefined {
  return match ? matches?.get(match.number)?.latest : undefined;
}

export function mapTables(room: Room, change: (table: Table) => Table): Room {
  const tables = room.tables.map(change) as [Table, ...Table[]];
  return tables.every((table, index) => table === room.tables[index]) ? room : { ...room, tables };
}

/** Replaces the table that has the same id. */
export function withTable(room: Room, table: Table): Room {
  return mapTables(room, (other) => (other.id === table.id ? table : other));
}

export function withMatch(table: PlayingTable, change: Partial<TableMatch>): Table {
  return { ...table, match: { ...table.match, ...change } };
}

/** The people who are here, in order of joining. Programs and big screens are not people. */
export function peopleIn({ members }: Room): Member[] {
  return members.filter((member) => member.awaySince === null && isPerson(member));
}

/** The people who are here or have only just dropped. Votes and cards wait for them. */
export function peopleExpected(room: Room): Member[] {
  return room.members.filter((member) => !member.absent && isPerson(member) && !onlyHosts(room, member.id));
}

function isPerson({ role }: Member): boolean {
  return role === 'player' || role === 'spectator';
}

/** Whether this is a host who is given no seat, such as a teacher. */
export function onlyHosts({ host, settings }: Room, id: MemberId): boolean {
  return id === host && !settings.hostPlays;
}

const membersById = memoized((members: readonly Member[]) => new Map(members.map((member) => [member.id, member])));

export function memberOf(room: Room, id: MemberId | null | undefined): Member | undefined {
  return id ? membersById(room.members).get(id) : undefined;
}

export function withMember(room: Room, id: MemberId, change: Partial<Member>): Room {
  return { ...room, members: room.members.map((member) => (member.id === id ? { ...member, ...change } : member)) };
}

/** Changes the members, and those who have left. */
export function mapPeople(room: Room, change: <One extends Member | Departed>(one: One) => One): Room {
  return { ...room, members: room.members.map(change), departed: room.departed.map(change) };
}
