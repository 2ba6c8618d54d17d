import type { MatchTime, RandomState, Roster, SeatId } from 'lantern-arcade';
import type { Direction } from 'lantern-arcade/kit';

export interface Options {
  readonly seconds: number;
}

export interface Input {
  readonly steer: Direction;
}

/** The lantern is at 0, 0, and `y` grows downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A haul flown home, with its points, or a theft, with its number of sparks. */
export interface Deed extends Point {
  readonly kind: 'haul' | 'theft';
  readonly value: number;
  readonly at: MatchTime;
}

export interface Moth extends Point, Input {
  readonly seat: SeatId;
  /** Degrees clockwise from the right. It turns towards `steer`, a little on each tick. */
  readonly heading: number;
  /** The sparks that it carries, the nearest first. */
  readonly trail: readonly Point[];
  readonly score: number;
  /** Its latest deed, from which captions, sounds and feats are made. */
  readonly deed: Deed | null;
}

/** What screens, bots and programs are sent. All get the same. */
export interface View {
  /** The time of the latest tick. */
  readonly time: MatchTime;
  readonly endsAt: MatchTime;
  readonly moths: readonly Moth[];
  /** The sparks that nobody carries. */
  readonly sparks: readonly Point[];
}

export interface State extends View {
  readonly roster: Roster;
  readonly random: RandomState;
}
