/** The replay format. It holds views and no inputs, so playback does not need the rules. */
import type { MatchTime, SeatId, Standing } from '../game.ts';
import type { Json, JsonObject } from '../json.ts';
import type { Patch } from '../patch/patch.ts';
import type { ProgramLog } from './program-log.ts';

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
  /** The view with all hidden information revealed. */
  readonly view: Json;
  /** What a spectator saw, or `null` in a match that hides nothing. */
  readonly open: Json;
  readonly cast: readonly CastMember[];
};

/** A patch to the previous `Moment`. The first change, and the first after a server restart, sets a whole one. */
export type Change = readonly [at: MatchTime, patch: Patch];

/** With `played`, the named person played only that share of the match, and `bot` or an earlier holder played the rest. */
export type NamedStanding = Standing & Omit<CastMember, 'away'> & { readonly played?: number; readonly left?: true };

export interface MatchSummary {
  readonly game: string;
  /** The game's own `format` when the match was played. */
  readonly gameFormat: number;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
  readonly length: MatchTime;
  readonly standings: readonly NamedStanding[];
  /** Whether recording hit the size limit. Playback then jumps from that point to the end. */
  readonly cut: boolean;
}

/** The response to `GET api/replays/ID`, and the content of a replay file. */
export interface Replay extends MatchSummary {
  readonly lantern: 'replay';
  readonly format: typeof REPLAY_FORMAT;
  readonly changes: readonly Change[];
  /** Only in a headless match with programs. */
  readonly programLog?: ProgramLog;
}

/** An item of the response to `GET api/rooms/CODE/matches`. */
export interface PastMatch extends MatchSummary {
  readonly replay: string;
}

export interface HighScore {
  readonly score: number;
  /** Everyone who got this score in the same match, such as a team. */
  readonly names: readonly string[];
  readonly endedAt: number;
  /** The replay's id, or `null` once it has been pruned. */
  readonly replay: string | null;
}

/** An item of the response to `GET api/scores`. */
export interface ScoreBoard {
  readonly game: string;
  /** The options that its matches share, as returned by the game's `board`. */
  readonly board: JsonObject;
  /** Best first. */
  readonly scores: readonly HighScore[];
}

/** Serializes a replay. Each string in `changes` is one or more `Change`s as comma-separated JSON. */
export function replayText(summary: MatchSummary & Pick<Replay, 'programLog'>, changes: readonly string[]): string {
  const { opening, separator, closing } = replayWrapping(summary);
  return opening + changes.join(separator) + closing;
}

/** The text that goes before, between and after a replay's changes. */
export function replayWrapping(summary: MatchSummary): { opening: string; separator: string; closing: string } {
  const head = JSON.stringify({ lantern: 'replay', format: REPLAY_FORMAT, ...summary });
  return { opening: `${head.slice(0, -1)},"changes":[\n`, separator: ',\n', closing: '\n]}\n' };
}
