/** The result of a match, whether it has ended by its own rules or is cut short. */
import type { Outcome, SeatId } from '../../../shared/game.ts';
import type { Rating } from '../../../shared/table-rules.ts';
import type { Match, MatchResult, MatchRules } from './match.ts';
import { placingsOf } from './placings.ts';

export const UNRATED: Rating = { score: 0, order: [] };

/** Positive if `one` is better. */
export function compareOrders(one: readonly number[], other: readonly number[]): number {
  for (let index = 0; index < Math.max(one.length, other.length); index++) {
    const [own, theirs] = [one[index] ?? -Infinity, other[index] ?? -Infinity];
    if (own !== theirs) return own > theirs ? 1 : -1;
  }
  return 0;
}

/** From 1. Equal ratings share a rank. */
export function ranksOf(ratings: readonly Rating[]): number[] {
  return ratings.map((own) => 1 + ratings.filter(({ order }) => compareOrders(order, own.order) > 0).length);
}

export function resultOf({ standings, friendly = false }: Outcome, match: Match, rules: MatchRules): MatchResult {
  const { state, now, participation } = match;
  const { rate, report } = rules.tables ?? {};
  return {
    standings: placingsOf(standings, match, rules),
    friendly,
    ...(rate && {
      ratings: byMember(
        match,
        participation.saved.map(({ rating }) => rating),
        (seat) => rate(state, seat, now),
      ),
    }),
    ...(report && {
      reports: byMember(
        match,
        participation.saved.map(({ report }) => report),
        (seat) => report(state, seat),
      ),
    }),
  };
}

/** `saved` has a value for each of those who have left. Someone with several seats gets the first seat's. */
function byMember<Value>(
  { lineup, participation }: Match,
  saved: readonly (Value | undefined)[],
  ask: (seat: SeatId) => Value,
): Record<string, Value> {
  const leavers = participation.saved.flatMap(({ holder }, index) => (saved[index] ? [[holder, saved[index]]] : []));
  const seated = lineup.roster.toReversed().flatMap(({ holder, seat }) => (holder ? [[holder, ask(seat)]] : []));
  return Object.fromEntries([...leavers, ...seated]);
}

/** The result that everyone may be told while the match runs. The game's `score` may be a secret until the end. */
export function resultSoFar(match: Match, rules: MatchRules, together: boolean): MatchResult {
  const rate = (seat: SeatId): Rating | undefined =>
    publicRating(match, seat, rules) ?? scoreRating(match, seat, rules);
  return resultOf(outcomeBy(rate, match, together), match, rules);
}

export function cutShortResult(match: Match, rules: MatchRules, together: boolean): MatchResult {
  const rate = (seat: SeatId): Rating | undefined =>
    scoreRating(match, seat, rules) ?? publicRating(match, seat, rules);
  return { ...resultOf(outcomeBy(rate, match, together), match, rules), cutShort: true };
}

/** Players who win or lose `together` have not won, nor have players who are all level. */
function outcomeBy(rate: (seat: SeatId) => Rating | undefined, { lineup }: Match, together: boolean): Outcome {
  const rated = lineup.roster.map(({ seat }) => ({ seat, ...(rate(seat) ?? UNRATED) }));
  const ranks = ranksOf(rated);
  const isUndecided = together || ranks.every((rank) => rank === 1);
  return {
    standings: rated.map(({ seat, score }, index) => ({ seat, rank: isUndecided ? 2 : (ranks[index] ?? 1), score })),
  };
}

function publicRating({ state, now }: Match, seat: SeatId, rules: MatchRules): Rating | undefined {
  return rules.tables?.rate?.(state, seat, now);
}

function scoreRating({ state }: Match, seat: SeatId, rules: MatchRules): Rating | undefined {
  const score = rules.score?.(state, seat);
  return score === undefined ? undefined : { score, order: [score] };
}
