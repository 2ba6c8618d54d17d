/**
 * Plays by safe ground: the cells that Pacman reaches before any dangerous ghost could. Of the moves that leave a long
 * run of it, it takes the one nearest to something to eat.
 */
import { isPellet } from '../maze.ts';
import { Distances, type Links, pathsOf, type Spot, spotOf } from '../paths.ts';
import type { Move } from '../view.ts';
import { cheapest, openWays, type Situation } from './ways.ts';

/** How many steps ahead it looks, which bounds the work in a large maze. */
const HORIZON = 30;
/** A safe run of this many steps counts as a way out. */
const WAY_OUT = 7;
/** Each step that a run falls short of a way out costs as much as a detour of this many. */
const DANGER_COST = 1000;
/** A frightened ghost is worth a detour of this many steps. */
const HUNT_DETOUR = 10;

interface Survey {
  readonly links: Links;
  /** Each spot's tile. */
  readonly tiles: string;
  readonly power: number;
  readonly ghosts: readonly Spot[];
  readonly fromGhosts: Distances;
}

interface Prospect {
  /** The steps that Pacman is sure to survive. */
  readonly run: number;
  /** The steps to the best meal on safe ground. */
  readonly meal: number | undefined;
}

export function expert(situation: Situation): Move {
  const { view, random } = situation;
  const paths = pathsOf(view.maze);
  const tiles = view.maze.join('');
  const ghosts = view.actors.slice(1).map((ghost) => spotOf(view.maze, ghost));
  const fromGhosts = new Distances(paths.ghost, ghosts);
  const survey = { links: paths.pacman, tiles, power: view.power, ghosts, fromGhosts };
  let toPellets: Distances | undefined;
  const farMeal = (spot: Spot): number => {
    toPellets ??= new Distances(paths.pacman, pelletSpots(tiles));
    return HORIZON + toPellets.at(spot);
  };
  return cheapest(random.shuffled(openWays(situation)), (way) => {
    const { run, meal } = explore(survey, way.spot);
    return Math.max(WAY_OUT - run, 0) * DANGER_COST + (meal ?? farMeal(way.spot));
  });
}

/** Spreads over the safe ground that lies beyond a first step. */
function explore({ links, tiles, power, ghosts, fromGhosts }: Survey, first: Spot): Prospect {
  const seen = new Set([first]);
  let frontier = [first];
  let run = 0;
  let meal: number | undefined;
  for (let steps = 1; steps <= HORIZON && frontier.length > 0; steps++) {
    const beyond: Spot[] = [];
    for (const spot of frontier) {
      const tile = tiles[spot] ?? '#';
      // Pacman moves first, so it gets a power pellet that a ghost would reach in the same turn.
      const lead = fromGhosts.at(spot) - steps + (tile === 'O' ? 1 : 0);
      if (steps > power && lead <= 0) continue;
      run = tile === 'O' ? HORIZON : Math.max(run, steps);
      if (isPellet(tile)) meal ??= steps;
      if (steps * 2 < power && ghosts.includes(spot)) meal = Math.min(meal ?? steps, steps - HUNT_DETOUR);
      for (const next of links[spot] ?? []) {
        if (!seen.has(next)) beyond.push(next);
        seen.add(next);
      }
    }
    frontier = beyond;
  }
  return { run, meal };
}

function pelletSpots(tiles: string): Spot[] {
  return Array.from(tiles.matchAll(/[oO]/g), (pellet) => pellet.index);
}
