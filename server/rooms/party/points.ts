/** What a place is worth. Points come from places and not from a game's own scores, so every game is worth the same. */
import type { MemberId } from '../../../shared/protocol.ts';
import type { Place } from '../tables/places.ts';

/** Places are spread evenly from `last` to `first`, so a field of any size has the same mean. A field that is level gets `win` or `loss`. */
const POINTS = { last: 2, first: 10, win: 8, loss: 4 };
/** In an arena losing earns nothing, or it would pay to lose quickly. */
export const ARENA_POINTS: typeof POINTS = { last: 0, first: 8, win: 8, loss: 0 };

export type Earnings = ReadonlyMap<
  MemberId,
  { readonly points: number; readonly matches: number; readonly wins: number }
>;

export function pointsFor({ rank, field }: Place, { first, last, win, loss } = POINTS): number {
  const tied = field.filter((other) => other === rank).length;
  if (tied === field.length) return rank === 1 ? win : loss;
  const beaten = field.filter((other) => other > rank).length;
  return last + ((first - last) * (beaten + (tied - 1) / 2)) / (field.length - 1);
}

/**
 * A member with several seats gets the mean of their points. One who played only a share of the match gets that share, and
 * a win only if it was at least half.
 */
export function earningsOf(places: readonly Place[], scale = POINTS): Earnings {
  const counted = places.filter(({ played }) => played !== 0);
  return new Map(
    counted.map(({ member }) => {
      const own = counted.filter((place) => place.member === member);
      const earned = own.reduce((sum, place) => sum + pointsFor(place, scale) * (place.played ?? 1), 0);
      const won = own.some(({ rank, played = 1 }) => rank === 1 && played >= 0.5);
      return [member, { points: Math.round(earned / own.length), matches: 1, wins: Number(won) }];
    }),
  );
}
