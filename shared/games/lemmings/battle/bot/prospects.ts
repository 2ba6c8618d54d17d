/** What a map is worth to a colony, by where every lemming on it is heading. */
import { DeferredGround } from '../../ground.ts';
import { contextOf, hasWork, newLemming } from '../../rescue/lemming.ts';
import { type BattleView, isGone, type Lemming } from '../../view.ts';
import { stepInBattle } from '../lemming.ts';
import { homeOf, LOST, MOST_WORK_TICKS, Routes, type Spot } from './routes.ts';

/** Only this many of the lemmings still to come are counted, since the ground will have changed for the later ones. */
const MOST_TO_COME = 10;
/** What a lemming is worth, where one that comes home is 1. A rival's gain counts for little, so the bot seldom only spoils. */
const WORTH = { toRival: -0.15, waiting: 0.85, straying: 0.75, perSkill: 0.7 };

/** Lemmings that take the same route. */
export interface Stream {
  readonly spot: Spot;
  readonly count: number;
  readonly colony: number;
}

/** `end` is undefined for a loop. `skills` is the fewest that get home from anywhere on the route. */
type Prospect = { readonly end: Spot | undefined; readonly skills: number };

/** The routes once the work in hand is done, and the lemmings that will then be walking them. */
export function survey(view: BattleView): { routes: Routes; streams: Stream[] } {
  const isBusy = (one: Lemming): boolean => hasWork(one) || one.job === 'blocking';
  let { rows } = view;
  let busy = view.lemmings.filter(isBusy);
  for (let tick = 0; tick < MOST_WORK_TICKS && busy.some(hasWork); tick++) {
    const ground = new DeferredGround(rows, view.wraps);
    const context = contextOf(ground, busy);
    busy = busy.map((one) => (isBusy(one) ? stepInBattle(one, context) : one));
    rows = ground.settled();
  }
  const routes = new Routes(
    view,
    rows,
    busy.filter(({ job }) => job === 'blocking'),
  );
  const walkers = [...view.lemmings, ...busy].filter((one) => !isGone(one) && !isBusy(one));
  const toCome = Math.min(MOST_TO_COME, view.total - view.lemmings.length / view.bases.length);
  const fromHatches = view.bases.flatMap(({ entrance, directions }, colony) =>
    directions.map((direction) => ({
      spot: routes.land(newLemming(rows, entrance, direction)),
      count: toCome / directions.length,
      colony,
    })),
  );
  const streams = [...fromHatches, ...walkers.map((one) => ({ spot: routes.land(one), count: 1, colony: one.colony }))];
  return { routes, streams: streams.filter(({ spot, count }) => spot >= 0 && count > 0) };
}

/** `skillsToHome` gives some worth to the colony's own lemmings that are not yet on their way home. */
export function worthOf(
  next: (spot: Spot) => Spot,
  streams: readonly Stream[],
  colony: number,
  skillsToHome: ReadonlyMap<Spot, number>,
): number {
  const known = new Map<Spot, Prospect | null>();
  let worth = 0;
  for (const stream of streams) {
    const { end, skills } = known.get(stream.spot) ?? trace(stream.spot, next, skillsToHome, known);
    if (end === homeOf(colony)) worth += stream.count;
    else {
      const hope = stream.colony === colony ? WORTH.perSkill ** Math.max(1, skills) : 0;
      const loss = end === undefined || end === LOST || hope > 0 ? 0 : WORTH.toRival;
      worth += stream.count * (loss + hope * (end === undefined ? WORTH.waiting : WORTH.straying));
    }
  }
  return worth;
}

/** Fills in `known` for the whole route. While it is being followed, its spots are `null` there. */
function trace(
  first: Spot,
  next: (spot: Spot) => Spot,
  skillsToHome: ReadonlyMap<Spot, number>,
  known: Map<Spot, Prospect | null>,
): Prospect {
  const skillsAt = (spot: Spot): number => skillsToHome.get(spot) ?? Infinity;
  const path: Spot[] = [];
  let spot = first;
  for (; spot >= 0 && !known.has(spot); spot = next(spot)) {
    known.set(spot, null);
    path.push(spot);
  }
  let prospect: Prospect =
    spot < 0
      ? { end: spot, skills: Infinity }
      : (known.get(spot) ?? { end: undefined, skills: Math.min(...path.slice(path.indexOf(spot)).map(skillsAt)) });
  for (const earlier of path.reverse()) {
    if (skillsAt(earlier) < prospect.skills) prospect = { end: prospect.end, skills: skillsAt(earlier) };
    known.set(earlier, prospect);
  }
  return prospect;
}
