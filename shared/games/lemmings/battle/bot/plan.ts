/** Choosing the bot's next skill, and where to give it. */
import type { Random } from '../../../../random.ts';
import type { BattleLemming, BattleView, Lemming, Skill, SkillCounts } from '../../view.ts';
import { facesWall, skillsToHome } from './distances.ts';
import { type Stream, survey, worthOf } from './prospects.ts';
import { homeOf, plain, type Routes, type Spot, spotOf, walkerAt } from './routes.ts';

/** Give `skill` to the next lemming that stands at `spot`. */
export type Plan = { readonly spot: Spot; readonly skill: Skill };

/** How many steps ahead of its lemmings the bot looks for a place to act. */
export const REACH = 20;
/** The limit of one decision. They are drawn by chance, so a move that it misses may be found next time. */
const MOST_TRIALS = 60;
/** The least gain, in lemmings, for which a skill is spent. A blocker and a bomber also cost their lemming. */
const COSTS: Partial<Record<Skill, number>> = {
  basher: 0.5,
  builder: 0.6,
  miner: 0.6,
  digger: 0.6,
  blocker: 2.5,
  bomber: 2,
};
/** Gains are misjudged by up to this share, so that it does not always play the same. */
const ERROR = 0.15;
const RAID_CHANCE = 0.3;

export function choosePlan(view: BattleView, colony: number, random: Random): Plan | undefined {
  const { routes, streams } = survey(view);
  const stock = view.stocks[colony] as SkillCounts;
  const starts = streams.filter((stream) => stream.colony === colony).map(({ spot }) => spot);
  const spots = [...new Set([...new Set(starts)].flatMap((spot) => routes.from(spot, REACH)))];
  const distances = skillsToHome(routes, starts, homeOf(colony), stock);
  const now = worthOf((spot) => routes.next(spot), streams, colony, distances);

  let best: { plan: Plan; gain: number } | undefined;
  let trials = 0;
  for (const [lemming, skill] of random.shuffled(optionsOf(routes, spots, colony))) {
    const after = stock[skill] > 0 ? routes.after(lemming, skill)?.routes : undefined;
    if (!after) continue;
    const worth = worthOf((spot) => after.next(spot), streams, colony, distances);
    const gain = (worth - now) * (1 + ERROR * (2 * random.fraction() - 1)) - (COSTS[skill] ?? 0);
    if (gain > (best?.gain ?? 0)) best = { plan: { spot: spotOf(lemming), skill }, gain };
    if (++trials === MOST_TRIALS) break;
  }
  if (best) return best.plan;
  return stock.climber > 0 && random.fraction() < RAID_CHANCE
    ? raid(routes, spots, streams, colony, random)
    : undefined;
}

function optionsOf(routes: Routes, spots: readonly Spot[], colony: number): (readonly [Lemming, Skill])[] {
  const blockers = routes.blockers.filter((one) => (one as BattleLemming).colony === colony);
  const skillsAt = (spot: Spot): Skill[] => [
    ...(['builder', 'miner', 'digger', 'blocker', 'bomber'] as const),
    ...(facesWall(routes, spot) ? (['basher'] as const) : []),
  ];
  return [
    ...blockers.map((blocker) => [blocker, 'bomber'] as const),
    ...spots.flatMap((spot) => skillsAt(spot).map((skill) => [walkerAt(spot), skill] as const)),
  ];
}

/** Makes a climber that will come among a rival's lemmings where none of the colony's own go. */
function raid(
  routes: Routes,
  spots: readonly Spot[],
  streams: readonly Stream[],
  colony: number,
  random: Random,
): Plan | undefined {
  const own = new Set(spots.map(plain));
  const rivals = streams.filter((stream) => stream.colony !== colony && stream.count > 1);
  const targets = new Set(rivals.flatMap(({ spot }) => routes.from(spot, 3 * REACH)).filter((spot) => !own.has(spot)));
  const walls = spots.filter((spot) => spot === plain(spot) && facesWall(routes, spot));
  const spot = random
    .shuffled(walls)
    .find((wall) =>
      routes.from(spotOf({ ...walkerAt(wall), climber: true }), 2 * REACH).some((one) => targets.has(plain(one))),
    );
  return spot === undefined ? undefined : { spot, skill: 'climber' };
}
