/** What the server asks of its database. Rooms are text to it. */
import type { MatchSummary, PastMatch, ScoreBoard } from '../../shared/replay/replay.ts';

export interface ScoreEntry {
  /** Both as JSON. */
  readonly board: string;
  readonly names: string;
  readonly score: number;
}

/** A part of a match's replay. It replaces any earlier one of the same number. */
export interface Footage {
  readonly match: string;
  readonly part: number;
  /** Some of the replay's `changes`, as JSON without the brackets. */
  readonly changes: string;
  /** Of the whole replay so far. */
  readonly bytes: number;
  /** With the last part. Until then nobody can read the replay. */
  readonly ending?: { readonly summary: MatchSummary; readonly scores: readonly ScoreEntry[] };
}

export interface StoredRoom {
  readonly code: string;
  readonly checkpoint: string;
  /** What real-time play has changed since the checkpoint, as a patch. */
  readonly drift: string | null;
}

export interface Write {
  readonly code: string;
  /** One or the other. */
  readonly checkpoint: string | null;
  readonly drift: string | null;
  /** The replay that the room is recording, which is not to be pruned. */
  readonly match: string | null;
  readonly footage?: Footage;
}

/** Where rooms are kept. A call that has resolved survives a crash. */
export interface Store {
  /** Says no if the code is taken, as it may be by a room that could not be read. */
  add(code: string, checkpoint: string, openedAt: number): Promise<boolean>;
  /** Stores all of the writes or none. */
  save(writes: readonly Write[]): Promise<void>;
  remove(code: string): Promise<void>;
  load(): Promise<StoredRoom[]>;
}

/** What finished matches leave behind. */
export interface Archive {
  /** The text of a replay file. */
  replay(id: string): Promise<string | undefined>;
  /** Latest first. */
  history(code: string): Promise<PastMatch[]>;
  highScores(): Promise<ScoreBoard[]>;
  /** Removes what is past the limits of age and size, and the footage of matches that will never end. */
  prune(now: number): Promise<void>;
}

export interface Database {
  readonly store: Store;
  readonly archive: Archive;
  close(): Promise<void>;
}
