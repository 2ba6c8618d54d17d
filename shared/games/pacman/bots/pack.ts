/**
 * Cooperating ghosts. The nearest chases Pacman, and each of the others heads for the post (a cell) that blocks the
 * most of Pacman's remaining escape routes. They share no state: each derives the same plan from the same view.
 */
import type { Distances } from '../distances.ts';
import { pathsOf, spotOf } from '../paths.ts';
import type { Actor, Move, PacmanView } from '../view.ts';
import { Escapes } from './escapes.ts';
import { isSmall, searchFrom } from './searches.ts';
import { cheapest, preferring, type Situation } from './ways.ts';

/** At most this many ghosts get a post, within this many steps, which bounds the work in a large maze. */
const MOST_POSTS = 6;
const POST_RANGE = { small: 40, large: 16 };

interface Plan {
  /** Pacman's distance to each cell. */
  readonly fromPacman: Distances;
  /** A ghost's distance to Pacman. It differs because only ghosts can enter the house, and only Pacman the tunnels. */
  readonly toPacman: Distances;
  /** The distances to its post, for each ghost that has one. The rest chase Pacman directly. */
  readonly toPosts: ReadonlyMap<Actor, Distances>;
}

/** Keyed by the immutable actor list, so that the plan is computed once per turn. */
const plans = new WeakMap<readonly Actor[], Plan>();

export function pack(situation: Situation): Move {
  const { view, self, pacman, random } = situation;
  const plan = plans.get(view.actors) ?? makePlan(view, pacman);
  plans.set(view.actors, plan);
  const { fromPacman, toPacman, toPosts } = plan;
  const here = spotOf(view.maze, self);
  const ways = random.shuffled(situation.ways);

  // Head on, the gap closes by two cells a turn. A ghost further off than that arrives after the power has run out.
  const inDanger = Math.min(fromPacman.at(here), toPacman.at(here)) <= 2 * view.power;
  if (inDanger) return cheapest(ways, (way) => -fromPacman.at(way.spot));

  const toGoal = toPosts.get(self) ?? toPacman;
  if (toGoal.at(here) === 0) return 'none';
  // A blocked ghost that stepped back into the house would hold up those behind it.
  const { toOutside } = pathsOf(view.maze);
  const outward = preferring(
    ways,
    (way) => toOutside.at(way.spot) <= toOutside.at(here) || toGoal.at(way.spot) < toGoal.at(here),
  );
  return cheapest(outward, (way) => toGoal.at(way.spot));
}

function makePlan({ maze, actors, power }: PacmanView, pacman: Actor): Plan {
  const paths = pathsOf(maze);
  const range = isSmall(paths.ghost) ? POST_RANGE.small : POST_RANGE.large;
  const prey = spotOf(maze, pacman);
  const fromPacman = searchFrom(paths.pacman, prey, Math.max(range, 2 * power + 1));
  const toPacman = searchFrom(paths.ghost, prey);
  const gap = (ghost: Actor): number => toPacman.at(spotOf(maze, ghost));
  const nearest = actors.slice(1).sort((one, other) => gap(one) - gap(other));

  const escapes = new Escapes(paths.pacman, fromPacman);
  const toPosts = new Map<Actor, Distances>();
  for (const ghost of nearest.slice(0, MOST_POSTS)) {
    const fromGhost = searchFrom(paths.ghost, spotOf(maze, ghost), range);
    const post = escapes.shutBest(fromGhost, range);
    if (post === undefined || ghost === nearest[0]) continue;
    toPosts.set(ghost, searchFrom(paths.ghost, post, fromGhost.at(post)));
  }
  return { fromPacman, toPacman, toPosts };
}
