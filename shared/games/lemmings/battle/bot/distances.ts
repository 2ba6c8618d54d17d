/** How many more skills a walker needs to get home, so that the bot can value a step that does not get there yet. */
import { SAFE_FALL } from '../../rescue/moves.ts';
import type { Skill, SkillCounts } from '../../view.ts';
import { columnOf, LOST, type Routes, type Spot, walkerAt } from './routes.ts';

const MOST_SKILLS = 5;
/** The limit of one search. */
const MOST_SPOTS = 400;
/** A worker is followed this far to get off what it has made. */
const MOST_STEPS_OFF = 6;
const PATH_SKILLS = ['basher', 'builder', 'miner', 'digger'] as const;

/** For each spot, those that lead to it. */
type Links = Map<Spot, Spot[]>;

/** Searches outwards from `starts`, a skill at a time, and then counts back from `home`. A spot with no known way is left out. */
export function skillsToHome(
  routes: Routes,
  starts: readonly Spot[],
  home: Spot,
  stock: SkillCounts,
): Map<Spot, number> {
  const [byWalking, bySkill]: [Links, Links] = [new Map(), new Map()];
  const seen = new Set<Spot>();
  let frontier = starts;
  for (let used = 0; used <= MOST_SKILLS && seen.size < MOST_SPOTS; used++) {
    const reached: Spot[] = [];
    for (const start of frontier) {
      for (let spot = start; spot >= 0 && !seen.has(spot); spot = routes.next(spot)) {
        seen.add(spot);
        reached.push(spot);
        link(byWalking, spot, routes.next(spot));
      }
    }
    // Once a skill has found the way home, only the walks that follow it are still needed.
    if (used === MOST_SKILLS || (used > 1 && (byWalking.has(home) || bySkill.has(home)))) break;
    frontier = reached
      .slice(0, MOST_SPOTS)
      .flatMap((spot) =>
        PATH_SKILLS.filter((skill) => stock[skill] > 0).map((skill) =>
          link(bySkill, spot, leadsTo(routes, spot, skill)),
        ),
      );
  }
  return countBack(home, byWalking, bySkill);
}

function link(links: Links, from: Spot, to: Spot): Spot {
  const known = links.get(to);
  if (known) known.push(from);
  else links.set(to, [from]);
  return to;
}

/** Where those who follow the worker come back to the present ground. */
function leadsTo(routes: Routes, spot: Spot, skill: Skill): Spot {
  if (skill === 'basher' && !facesWall(routes, spot)) return LOST;
  const walker = walkerAt(spot);
  const done = routes.after(walker, skill);
  if (!done) return LOST;
  let end = done.routes.land(done.worker);
  // Followers fall the whole of a shaft.
  if (skill === 'digger' && end >= 0 && walkerAt(end).row - walker.row > SAFE_FALL) return LOST;
  for (let step = 0; step < MOST_STEPS_OFF; step++) {
    if (end < 0 || routes.canStand(walkerAt(end))) return end;
    end = done.routes.next(end);
  }
  return LOST;
}

export function facesWall(routes: Routes, spot: Spot): boolean {
  const next = routes.next(spot);
  return next >= 0 && columnOf(next) === columnOf(spot);
}

function countBack(home: Spot, byWalking: Links, bySkill: Links): Map<Spot, number> {
  const counts = new Map<Spot, number>();
  for (let level = [home], count = 0; level.length > 0; count++) {
    const next: Spot[] = [];
    // The loop also visits the spots that it appends.
    for (const spot of level) {
      if (counts.has(spot)) continue;
      counts.set(spot, count);
      level.push(...(byWalking.get(spot) ?? []));
      next.push(...(bySkill.get(spot) ?? []));
    }
    level = next;
  }
  return counts;
}
