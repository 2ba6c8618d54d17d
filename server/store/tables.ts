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
  /** `device` and `move_code` are hashes. `settings` is JSON. */
  profiles: {
    id: string;
    device: string;
    settings: string;
    used_at: number;
    move_code: string | null;
    move_until: number | null;
  };
  solved: { profile: string; game: string; level: string };
  bests: { profile: string; board: string; score: number; match_id: string; ended_at: number };
  /** By device, since a page joins its first room before it has a profile. */
  visits: { device: string; room: string; joined_at: number };
  /** `json` is the file's text as a JSON string, because PostgreSQL's text cannot hold every character. */
  shelf: {
    id: string;
    profile: string;
    kind: string;
    name: string;
    bytes: number;
    hash: string;
    saved_at: number;
    json: string;
  };
  /** A profile's next night counts in its season with the latest `chosen_at`. */
  seasons: { id: string; profile: string; name: string; began_at: number; chosen_at: number };
  /** `bytes` is the size of its rounds' `lines`. */
  nights: { id: string; season: string; began_at: number; bytes: number };
  /**
   * `player` is their row in the season: a profile's id, which is another's once the host has joined two, or else a key of this
   * night alone. `hidden` is 1 for someone who was removed from the room or taken out of the season.
   */
  attendance: {
    night: string;
    member: string;
    profile: string | null;
    player: string;
    name: string | null;
    typed_name: string | null;
    look: number;
    hidden: number;
  };
  /** `lines` is JSON: `[member, points, wins, matches]` for each person. */
  rounds: { night: string; number: number; game: string; ended_at: number; lines: string };
  night_matches: { match_id: string; night: string };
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
