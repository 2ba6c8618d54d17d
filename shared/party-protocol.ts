/** The parts of the server's messages that are about tables, teams, cups and nights. Every `left` is in ms. */
import type { MemberId, SeatId } from './ids.ts';
import type { Ranking, Report } from './table-rules.ts';

/** From 1. It is the number that screens show, and a later table may have it again. */
export type TableId = number;

/** What `start` begins in a room with tables. */
export const FORMATS = ['round', 'cup', 'arena'] as const;
export type Format = (typeof FORMATS)[number];

/** What a backer earns if their finalist wins. It is no more than the final's last place, so a backer overtakes no finalist. */
export const BACKING_POINTS = 4;

/** How long the tables that are still playing get, once most have finished. */
export const LAST_MINUTE_MS = 60_000;

/** How long the big screen replays a round's best moment. */
export const HIGHLIGHT_MS = 6000;

/** Something that a member did in a game. The game's page lists its kinds, and what each one's `value` is. */
export interface FeatInfo {
  readonly game: string;
  readonly kind: string;
  readonly value: number;
  readonly member: MemberId;
}

/** The best feat of a round, and its match time and seat in a replay. */
export interface Highlight extends FeatInfo {
  readonly replay: string;
  readonly at: number;
  readonly seat: SeatId;
}

/** What has just happened, for the big screen to show. */
export interface Recap {
  /** With a result: the round's best feat. */
  readonly highlight?: Highlight;
  /** With the result of a match that has no `round`: the points that it earned each member. */
  readonly gained?: Readonly<Record<MemberId, number>>;
  /** At the podium: the night's best feats. */
  readonly feats?: readonly FeatInfo[];
}

export interface TableInfo {
  readonly id: TableId;
  /** Those who hold its seats. */
  readonly members: readonly MemberId[];
  readonly over?: true;
  /** Its match earns no points. */
  readonly friendly?: true;
}

/** The matches that one `start` began. A single table's ordinary match has no `round`. */
export interface RoundInfo {
  /** A `final` has one table that counts, and friendly ones for everybody else. */
  readonly kind: 'round' | 'arena' | 'final';
  readonly ranking: Ranking;
  /** Until the matches that are still running are cut short: in an arena, or in the last minute. It stands still in a pause. */
  readonly left?: number;
  /** The tables have the same puzzle, so chat stays at its table, and replays are held back. */
  readonly secret?: true;
  /** The scored tables that have finished, with the people that they had. These may since have moved on. An arena keeps none. */
  readonly finished?: readonly Pick<TableInfo, 'id' | 'members'>[];
  /** In a final: who backs which finalist, and how long others still can. `left` is 0 once that has closed. */
  readonly backing?: { readonly left: number; readonly backers: Readonly<Record<MemberId, MemberId>> };
  /** Once the round is over: the points that each member earned in it. */
  readonly points?: Readonly<Record<MemberId, number>>;
}

/** A cup or a night, which moves on from round to round by itself. */
export interface ScheduleInfo {
  readonly kind: 'cup' | 'night';
  /** How many rounds have begun, not counting the final. */
  readonly round: number;
  /** Of a cup: how many come before the final. */
  readonly rounds?: number;
  /** Of a night: its time that is left, which stands still in a pause. */
  readonly left?: number;
  /** Between rounds: what comes next, and when. */
  readonly next?: { readonly step: ScheduleStep; readonly left: number };
  /** The host has stepped in, and nothing follows until they send `resume`, `start` or `poll`. */
  readonly held?: true;
}

export type ScheduleStep = 'poll' | 'round' | 'final' | 'podium';

export interface TeamsInfo {
  /** Members may choose their team, until they have scored. */
  readonly open: boolean;
  /** A member's `team` is an index into these. `points` is the mean of those who have played, to one decimal. */
  readonly list: readonly { readonly name: string; readonly points: number }[];
}

export interface RankingRow {
  /** From 1. Equal rows share a place. */
  readonly place: number;
  /** In an arena, a person who is between two tables has none. */
  readonly table?: TableId;
  /** A row with no member is a whole table. */
  readonly member?: MemberId;
  /** The game's own score. In an arena it is the points earned there. */
  readonly score: number;
  /** Its match is over. */
  readonly done?: true;
}

/** The live ranking of a `round`, for a client that asked for it. It comes at most every 2 s, and when the round is over. */
export interface RankingMessage {
  readonly type: 'ranking';
  /** How many rows there are in all. */
  readonly total: number;
  /**
   * Best first. A host without a seat gets all. A big screen gets the first ten, or all once the round is over or if they are
   * tables on one puzzle. Others get the leaders, their own row and its neighbours.
   */
  readonly rows: readonly RankingRow[];
  /** The index of the member's own row in `rows`. */
  readonly own?: number;
  /** By table, in per cent. It is left out for someone who is playing. */
  readonly progress?: Readonly<Record<TableId, number>>;
}

export interface ResultRow {
  readonly member: MemberId;
  readonly name: string;
  /** What they typed, if the room gave them a friendly name in its place. */
  readonly typedName?: string;
  readonly team?: string;
  readonly points: number;
  readonly byGame: Readonly<Record<string, number>>;
  readonly matches: number;
  readonly wins: number;
  /** Such as Hangman's `solved` and `missed` words. */
  readonly report: Report;
}

/** The answer to the host's `results`: everyone who has played or is here to, best first. */
export interface ResultsMessage {
  readonly type: 'results';
  readonly rows: readonly ResultRow[];
}
