import type { Kysely, RawBuilder } from 'kysely';

/** The tables as the latest migration leaves them. Times are milliseconds since 1970. */
export interface Tables {
  /** `checkpoint`, with `live.drift` as its delta, holds a room of format 1. `match_id` is the replay being recorded, as earlier versions know it. */
  rooms: { code: string; opened_at: number; checkpoint: string; match_id: string | null };
  /** `claimed` is 1 once the room's `owner` has had a socket for it. */
  live: {
    code: string;
    drift: string | null;
    listing: string | null;
    owner: string | null;
    fence: number;
    claimed: number;
  };
  /** The two halves of each document of a room. */
  snapshots: { room: string; name: string; json: string };
  deltas: { room: string; name: string; json: string };
  /** The replays that a room is recording or holds back. They are neither read nor pruned. */
  held: { room: string; match_id: string };
  nodes: { id: string; url: string; expires_at: number };
  /** `summary` and `ended_at` are null until the match is over. */
  matches: { id: string; room: string; bytes: number; summary: string | null; ended_at: number | null };
  /** The chunks of each replay. */
  footage: { match_id: string; part: number; changes: string };
  scores: { board: string; score: number; match_id: string; names: string; ended_at: number };
}

/** An open SQLite or PostgreSQL database, with its tables up to date. */
export interface SqlDatabase {
  readonly db: Kysely<Tables>;
  /** A separate connection for renewing the lease, which must not queue behind other work. */
  readonly urgent: Kysely<Tables>;
  /** The database's own clock, in ms since 1970. It is the only expression that differs between the two. */
  readonly now: RawBuilder<number>;
  close(): Promise<void>;
}
