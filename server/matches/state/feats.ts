/** Noting what a match's players do that is worth showing again. */
import type { Match, MatchFeat, MatchRules } from './match.ts';

/** Adds the feats of one step. A bot's do not count, even while it stands in for someone. */
export function noteFeats(before: Match, after: Match, rules: MatchRules): Match {
  const made = after.state === before.state ? undefined : rules.feats?.(before.state, after.state, after.now);
  if (!made?.length) return after;
  const { roster, bots } = after.lineup;
  const credited = made.flatMap(({ seat, kind, value, merit }): MatchFeat[] => {
    const member = roster.find((player) => player.seat === seat)?.holder;
    const counts = member && !Object.hasOwn(bots, seat) && Number.isFinite(value + merit);
    return counts ? [{ kind, seat, value, merit, member, at: after.now }] : [];
  });
  return { ...after, feats: bestOfEach([...after.feats, ...credited], ({ kind }) => kind) };
}

/** The best feat for each key, and the best of those first. Of two that are equal, the earlier stays. */
export function bestOfEach<One extends Pick<MatchFeat, 'merit'>>(
  feats: readonly One[],
  keyOf: (feat: One) => string,
): One[] {
  return feats
    .toSorted((one, other) => other.merit - one.merit)
    .filter((feat, index, sorted) => sorted.findIndex((first) => keyOf(first) === keyOf(feat)) === index);
}
