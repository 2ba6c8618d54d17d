/** The server's interface to its database, which sees a room only as named JSON documents. */
import type { ListedRoom } from '../../shared/protocol.ts';
import type { MatchSummary, PastMatch, ScoreBoard } from '../../shared/replay/replay.ts';
import type { ProfileEntry, Profiles, Seasons, Shelves } from './profiles/types.ts';

export interface ScoreEntry {
  /** `board` and `names` are JSON. */
  readonly board: string;
  readonly names: string;
  readonly score: number;
}

/** A numbered part of a match's replay. It replaces any earlier one of the same number. */
export interface ReplayChunk {
  readonly match: string;
  readonly part: number;
  /** Some of the replay's `changes`, as JSON without the brackets. */
  readonly changes: string;
  /** The size of the whole replay so far. */
  readonly bytes: number;
  /** Comes with the last chunk. Until then nobody can read the replay. */
  readonly ending?: { readonly summary: MatchSummary; readonly scores: readonly ScoreEntry[] };
}

/** A node's right to write a room. `fence` is its fencing token, which is 0 for a new room. */
export interface Lease {
  readonly code: string;
  readonly fence: number;
}

/** Both are JSON. documents.ts has the format. */
export interface StoredDocument {
  readonly snapshot: string;
  readonly delta: string | null;
}

/** With no `snapshot`, the stored one stays. */
export interface DocumentWrite {
  readonly name: string;
  readonly snapshot?: string;
  readonly delta: string;
}

export interface StoredRoom extends Lease {
  /** By name. A room of format 1 has none. */
  readonly documents: Readonly<Record<string, StoredDocument>>;
  /** The whole of a room of format 1. */
  readonly checkpoint: StoredDocument;
}

/** What the database must know of a room without reading its documents. */
export interface RoomIndex {
  /** Its entry in the list of open rooms. */
  readonly listing: ListedRoom | null;
  /** The ids of the replays that it is recording or holds back. They are neither read nor pruned. */
  readonly held: readonly string[];
  /** The names of all its documents. Any others are deleted. */
  readonly documents: readonly string[];
}

export interface NewRoom {
  readonly code: string;
  readonly listing: ListedRoom | null;
  readonly documents: readonly DocumentWrite[];
}

/** All that has changed in one room and its matches. */
export interface Write extends Lease {
  readonly index?: RoomIndex;
  readonly documents: readonly DocumentWrite[];
  readonly chunks: readonly ReplayChunk[];
  /** Matches whose ending is to be removed: it was in a write that reported failure, but it may have been stored. */
  readonly endingsToUndo?: readonly string[];
  readonly entries?: readonly ProfileEntry[];
}

/** Where rooms are kept. A call that has resolved survives a crash. */
export interface Store {
  /** Returns false if the code is taken, as it may be on another node, or by a room that could not be read. */
  add(room: NewRoom): Promise<boolean>;
  /** Returns, for each write, whether its lease was valid. It stores all the valid ones, or throws and stores none. */
  save(writes: readonly Write[]): Promise<boolean[]>;
  /** `entries` are what the room still had for its members' profiles. */
  remove(lease: Lease, entries?: readonly ProfileEntry[]): Promise<void>;
}

/** Which node has which room. */
export interface Leases {
  /** Returns the number of rooms that this node has. */
  renew(url: string, leaseMs: number): Promise<number>;
  held(): Promise<string[]>;
  /** Takes rooms that no live node has. */
  adopt(most: number, except: readonly string[]): Promise<StoredRoom[]>;
  /** Takes a room if no live node has it. With `hasSpace`, it also takes one that has had no socket yet. */
  claim(code: string, hasSpace: boolean): Promise<StoredRoom | undefined>;
  /** Returns the address of a room's node, or nothing if there is no such room. */
  find(code: string): Promise<{ url: string | null } | undefined>;
  /** Gives up one room or, with no code, all of them and the node's lease. */
  release(code?: string): Promise<void>;
  listed(most: number): Promise<ListedRoom[]>;
}

/** The sizes of a replay file, in bytes. */
export interface ReplaySize {
  readonly total: number;
  readonly largestPage: number;
}

/** A piece of a replay file. */
export interface ReplayPage {
  readonly text: string;
  /** Where the next page starts, or `null` after the last. */
  readonly next: number | null;
}

/** Replays, histories and high scores. */
export interface Archive {
  /** It reads none of the replay's changes. */
  replaySize(id: string): Promise<ReplaySize | undefined>;
  /** The first page starts at 0. Returns nothing if the replay has been pruned. */
  replayPage(id: string, start: number): Promise<ReplayPage | undefined>;
  /** Latest first. */
  history(code: string): Promise<PastMatch[]>;
  highScores(): Promise<ScoreBoard[]>;
  /** Removes what is past the limits of age and size, and the recordings of matches that were stopped. */
  prune(now: number): Promise<void>;
}

export interface Database {
  readonly store: Store;
  readonly leases: Leases;
  readonly archive: Archive;
  readonly profiles: Profiles;
  readonly shelves: Shelves;
  readonly seasons: Seasons;
  close(): Promise<void>;
}
