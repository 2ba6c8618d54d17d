import { Distances, pathsOf, spotOf } from '../paths.ts';
import type { Move } from '../view.ts';
import { cheapest, openWays, type Situation } from './ways.ts';

/** Takes a shortest path to Pacman, or when frightened the step that leads furthest from it. */
export function chaser(situation: Situation): Move {
  const { view, pacman, random } = situation;
  const toPacman = new Distances(pathsOf(view.maze).ghost, [spotOf(view.maze, pacman)]);
  const sign = view.power > 0 ? -1 : 1;
  return cheapest(random.shuffled(openWays(situation)), (way) => sign * toPacman.at(way.spot));
}
