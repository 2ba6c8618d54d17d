/** A finished match as it was seen. It holds views and no inputs, so it plays back without the rules. */
import type { MatchTime, SeatId, Standing } from '../game.ts';
import type { Json, JsonObject } from '../json.ts';
import type { Patch } from '../patch/patch.ts';

export const REPLAY_FORMAT = 1;

/** Who held a seat. */
export type CastMember = {
  readonly seat: SeatId;
  /** A member's name, or else `null` and the name of a built-in `bot`. */
  readonly name: string | null;
  readonly bot: string | null;
  /** A member's colour. */
  readonly look: number | null;
  readonly away: boolean;
};

export type Moment = {
  /** With every secret. */
  readonly view: Json;
  /** What a spectator saw, or `null` in a match that hides nothing. */
  readonly open: Json;
  readonly cast: readonly CastMember[];
};

/** A patch to the moment before. The first one sets a whole `Moment`, and so does the first after a restart. */
export type Change = readonly [at: MatchTime, patch: Patch];

export type NamedStanding = Standing & Omit<CastMember, 'away'>;

export interface MatchSummary {
  readonly game: string;
  /** The game's own `format` when the match was played. */
  readonly gameFormat: number;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  readonly length: MatchTime;
  readonly standings: readonly NamedStanding[];
  /** The replay reached its limit of size, and so jumps from there to the end. */
  readonly cut: boolean;
}

/** The answer to `GET api/replays/ID`, and the content of a replay file. */
export interface Replay extends MatchSummary {
  readonly lantern: 'replay';
  readonly format: typeof REPLAY_FORMAT;
  readonly changes: readonly Change[];
}

/** One of the answers to `GET api/rooms/CODE/matches`. */
export interface PastMatch extends MatchSummary {
  readonly replay: string;
}

export interface HighScore {
  readonly score: number;
  /** Those who made this same score in one match, as a team does. */
  readonly names: readonly string[];
  readonly endedAt: number;
  /** `null` once it has been pruned. */
  readonly replay: string | null;
}

/** One of the answers to `GET api/scores`. */
export interface ScoreBoard {
  readonly game: string;
  /** What its matches have in common, as the game's `board` put it. */
  readonly board: JsonObject;
  /** Best first. */
  readonly scores: readonly HighScore[];
}

/** `changes` are the items of that array as JSON, in one or more runs. */
export function replayText(summary: MatchSummary, changes: readonly string[]): string {
  const head = JSON.stringify({ lantern: 'replay', format: REPLAY_FORMAT, ...summary });
  return `${head.slice(0, -1)},"changes":[\n${changes.join(',\n')}\n]}\n`;
}
