import type { MatchTime, RandomState, Roster, SeatId } from 'lantern-arcade';

export interface Options {
  readonly rounds: number;
  readonly seconds: number;
}

export interface Input {
  readonly pick: number;
}

/** Plain JSON, which the server stores. It never leaves the server. */
export interface State extends Options {
  readonly roster: Roster;
  readonly round: number;
  readonly stage: 'picking' | 'showing' | 'over';
  /** When the stage ends. */
  readonly deadline: MatchTime;
  /** The number that counts double in this round. */
  readonly golden: number;
  /** The secret, until the picks are shown. */
  readonly picks: Readonly<Record<SeatId, number>>;
  readonly scores: Readonly<Record<SeatId, number>>;
  readonly random: RandomState;
}

/** What a screen, a bot or a program is sent. */
export interface View extends Pick<State, 'round' | 'rounds' | 'stage' | 'deadline' | 'golden'> {
  /** Each number that can be picked, and its points. */
  readonly cards: readonly { readonly number: number; readonly points: number }[];
  readonly players: readonly PlayerView[];
}

export interface PlayerView {
  readonly seat: SeatId;
  readonly score: number;
  readonly hasPicked: boolean;
  /** Null while it is a secret. */
  readonly pick: number | null;
}
