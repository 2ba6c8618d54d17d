/** All that `lantern tournament --show` tells its page: the response to `GET api/tournament`. */

export interface ShownMatch {
  readonly maze: string;
  readonly seed: number;
  /** Null against built-in bots that are not entrants. */
  readonly opponent: string | null;
  readonly score: number;
  /** The replay's id, or null if its file is gone. */
  readonly replay: string | null;
}

export interface ShownEntrant {
  readonly rank: number;
  readonly name: string;
  readonly mean: number;
  readonly matches: readonly ShownMatch[];
}

export interface ShownRanking {
  readonly side: 'pacman' | 'ghost' | 'player';
  readonly entrants: readonly ShownEntrant[];
}

export interface Finalist {
  readonly name: string;
  /** By the score in the final, and then by rank. */
  readonly place: number;
  readonly score: number;
  readonly replay: string;
}

export interface ShownFinal {
  readonly maze: string;
  readonly seed: number;
  /** In the order of the ranking. */
  readonly finalists: readonly Finalist[];
}

export interface ShownTournament {
  readonly title: string;
  readonly rankings: readonly ShownRanking[];
  /** Null if the best entrants have no maze and seed whose replays are all there. */
  readonly final: ShownFinal | null;
}
