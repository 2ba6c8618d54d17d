import type { Distances } from '../distances.ts';
import { pathsOf, spotOf } from '../paths.ts';
import type { Actor, Move } from '../view.ts';
import { searchFrom } from './searches.ts';
import { cheapest, type Situation } from './ways.ts';

/** Keyed by Pacman's actor, which is immutable, so that all chasers share one search per turn. */
const searches = new WeakMap<Actor, Distances>();

/** Takes a shortest path to Pacman, or when frightened the step that leads furthest from it. */
export function chaser(situation: Situation): Move {
  const { view, pacman, random } = situation;
  const toPacman = searches.get(pacman) ?? searchFrom(pathsOf(view.maze).ghost, spotOf(view.maze, pacman));
  searches.set(pacman, toPacman);
  const sign = view.power > 0 ? -1 : 1;
  return cheapest(random.shuffled(situation.ways), (way) => sign * toPacman.at(way.spot));
}
