/** The tables as the latest migration leaves them. Times are milliseconds since 1970. */
export interface Tables {
  rooms: { code: string; opened_at: number; checkpoint: string; match_id: string | null };
  live: { code: string; drift: string | null };
  /** `summary` and `ended_at` are null until the match is over. */
  matches: { id: string; room: string; bytes: number; summary: string | null; ended_at: number | null };
  footage: { match_id: string; part: number; changes: string };
  scores: { board: string; score: number; match_id: string; names: string; ended_at: number };
}
