import type { Distances } from '../graph.ts';
import { graphOf, toCellIndex } from '../graph.ts';
import type { Actor, Move } from '../view.ts';
import { searchFrom } from './distance-cache.ts';
import { cheapest, type Situation } from './strategy.ts';

/** Keyed by Pacman's actor, which is immutable, so that all chasers share one search per turn. */
const searches = new WeakMap<Actor, Distances>();

/** Takes a shortest path to Pacman, or when frightened the step that leads furthest from it. */
export function chaser(situation: Situation): Move {
  const { view, pacman, random } = situation;
  const toPacman = searches.get(pacman) ?? searchFrom(graphOf(view.maze).ghost, toCellIndex(view.maze, pacman));
  searches.set(pacman, toPacman);
  const sign = view.power > 0 ? -1 : 1;
  return cheapest(random.shuffled(situation.candidates), (candidate) => sign * toPacman.at(candidate.cellIndex));
}
