/** What a game may tell a room that plays it at several tables at once. All of it is optional. */
import type { MatchTime, SeatId } from './ids.ts';

/**
 * Who is ranked against whom. With `seats`, each table's own standings decide. With `people`, everybody is in one ranking.
 * With `tables`, a table wins or loses together, and races the others.
 */
export const RANKINGS = ['seats', 'people', 'tables'] as const;
export type Ranking = (typeof RANKINGS)[number];

export interface TablePlan<Options = unknown> {
  /** The most people that are dealt to one table. The default is the number of seats. */
  readonly size?: number;
  /** The default is `seats`. The other two need `rate`. */
  readonly ranking?: Ranking;
  /** Whether a table's players help each other, so that teammates sit together. The default is whether `ranking` is `tables`. */
  readonly cooperative?: boolean;
  /**
   * Whether what one table finds out would help another. The room then keeps them apart until they have finished. The default
   * is whether the host has set a private option.
   */
  readonly samePuzzle?: boolean;
  /** The options that differ in a friendly match; `undefined` takes an optional one away. They must leave the seats as they are. */
  readonly friendly?: Partial<Options>;
}

/** How well a seat has done so far. */
export interface Rating {
  /** What the live ranking shows. Everyone sees it, so it must give away no secret. */
  readonly score: number;
  /** Compared item by item, also between tables. Higher is better. */
  readonly order: readonly number[];
}

export interface TableStatus {
  /** How far the match has got, from 0 to 1. */
  readonly progress: number;
  /** How much is happening, in any unit. The big screen features the table with most. The default is `progress`. */
  readonly action?: number;
}

/** Lists by name, such as the words that were `solved`. */
export type Report = Readonly<Record<string, readonly string[]>>;

export interface TableRules<Options = unknown, State = unknown, View = unknown> {
  plan?(options: Options): TablePlan<Options>;
  /** It is asked during a match and at its end, and places the players of a match that is cut short. */
  rate?(state: State, seat: SeatId, now: MatchTime): Rating;
  status?(state: State): TableStatus;
  /** A spectator's view with nothing that the table has found out. Without it, a table with `samePuzzle` is not shown. */
  cover?(state: State): View;
  /** What the host's results file lists for the player in this seat. The room joins the lists of all the night's matches. */
  report?(state: State, seat: SeatId): Report;
}
