/** The tables as the latest migration leaves them. Times are milliseconds since 1970. */
export interface Tables {
  rooms: { code: string; opened_at: number; checkpoint: string; match_id: string | null };
  /** `claimed` is 1 once a socket has come for the room at its `owner`. */
  live: {
    code: string;
    drift: string | null;
    listing: string | null;
    owner: string | null;
    fence: number;
    claimed: number;
  };
  nodes: { id: string; url: string; expires_at: number };
  /** `summary` and `ended_at` are null until the match is over. */
  matches: { id: string; room: string; bytes: number; summary: string | null; ended_at: number | null };
  footage: { match_id: string; part: number; changes: string };
  scores: { board: string; score: number; match_id: string; names: string; ended_at: number };
}
