/** What the server asks of its database. Rooms are text to it. */
import type { ListedRoom } from '../../shared/protocol.ts';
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

/** The right to write a room. A new room's `fence` is 0. */
export interface Lease {
  readonly code: string;
  readonly fence: number;
}

export interface StoredRoom extends Lease {
  readonly checkpoint: string;
  /** What real-time play has changed since the checkpoint, as a patch. */
  readonly drift: string | null;
}

export interface NewRoom {
  readonly code: string;
  readonly checkpoint: string;
  readonly listing: ListedRoom | null;
  readonly openedAt: number;
}

export interface Write extends Lease {
  /** One or the other. */
  readonly checkpoint: string | null;
  readonly drift: string | null;
  readonly listing: ListedRoom | null;
  /** The replay that the room is recording, which is not to be pruned. */
  readonly match: string | null;
  readonly footage?: Footage;
  /** A match whose ending may be stored, though nobody was told of it. */
  readonly unended?: string;
}

/** Where rooms are kept. A call that has resolved survives a crash. */
export interface Store {
  /** Says no if the code is taken, as it may be on another node, or by a room that could not be read. */
  add(room: NewRoom): Promise<boolean>;
  /** Says of each write whether its hold was good. It stores all of those, or throws and stores none. */
  save(writes: readonly Write[]): Promise<boolean[]>;
  remove(hold: Lease): Promise<void>;
}

/** Which node has which room. */
export interface Leases {
  /** Gives the number of rooms that this node has. */
  renew(url: string, leaseMs: number): Promise<number>;
  held(): Promise<string[]>;
  /** Takes rooms that no living node has. */
  adopt(most: number, except: readonly string[]): Promise<StoredRoom[]>;
  /** Takes a room if no living node has it, or, given space, if no socket has come for it yet. */
  claim(code: string, hasSpace: boolean): Promise<StoredRoom | undefined>;
  /** If there is such a room, where its node is. */
  find(code: string): Promise<{ url: string | null } | undefined>;
  /** Gives up one room, or all of them and the lease. */
  release(code?: string): Promise<void>;
  listed(most: number): Promise<ListedRoom[]>;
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
  readonly leases: Leases;
  readonly archive: Archive;
  close(): Promise<void>;
}
