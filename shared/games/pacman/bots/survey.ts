/** What `expert` computes once per turn, before it scores its moves. */

import { Distances, type Links, type Spot, UNREACHABLE } from '../distances.ts';
import { ghostStep, OPPOSITE, pacmanStep, widthOf } from '../maze.ts';
import { type Paths, pathsOf, spotOf } from '../paths.ts';
import { isSmall, searchFrom } from './searches.ts';
import type { Situation } from './ways.ts';

/** Only this many ghosts, the nearest, are simulated. */
const MOST_GHOSTS = 6;
/** The range of the short searches, in steps. It also bounds the length of a safe run. */
const NEARBY = 12;

/** A ghost's distance from any cell to one target cell. */
export type Gaps = Pick<Distances, 'at'>;

export interface Ghost {
  readonly spot: Spot;
  /** The cell behind the ghost. */
  readonly cameFrom: Spot;
}

export interface Survey {
  readonly paths: Paths;
  /** The maze's tiles, by cell index. */
  readonly tiles: string;
  readonly power: number;
  readonly pacman: Spot;
  readonly pacmanCameFrom: Spot;
  readonly nearGhosts: readonly Ghost[];
  readonly fromGhosts: Distances;
  /** Whether power pellets are worth keeping: there are ghosts, and other pellets to eat first. */
  readonly saving: boolean;
  /** Pacman's distance to the nearest pellet, not counting power pellets while `saving`. */
  toPellet(from: Spot): number;
  gapsTo(spot: Spot): Gaps;
}

export function surveyOf({ view, self }: Situation): Survey {
  const { maze, power } = view;
  const paths = pathsOf(maze);
  const gapsTo = (spot: Spot): Gaps =>
    isSmall(paths.ghost) ? searchFrom(paths.ghost, spot) : new RoughGaps(widthOf(maze), spot);
  const tiles = maze.join('');
  const pacman = spotOf(maze, self);
  const pacmanCameFrom = spotOf(maze, pacmanStep(maze, self, OPPOSITE[self.direction]));
  const ghosts = view.actors.slice(1).map((ghost) => ({
    spot: spotOf(maze, ghost),
    cameFrom: spotOf(maze, ghostStep(maze, ghost, OPPOSITE[ghost.direction])),
  }));
  const toPacman = gapsTo(pacman);
  const nearGhosts = ghosts
    .toSorted((one, other) => toPacman.at(one.spot) - toPacman.at(other.spot))
    .slice(0, MOST_GHOSTS);
  const fromGhosts = new Distances(
    paths.ghost,
    ghosts.map((ghost) => ghost.spot),
    NEARBY,
  );
  const saving = ghosts.length > 0 && tiles.includes('o');
  const isWanted = (spot: Spot): boolean => tiles[spot] === 'o' || (!saving && tiles[spot] === 'O');
  const toPellet = (from: Spot): number => toNearest(paths.pacman, from, isWanted);
  return { paths, tiles, power, pacman, pacmanCameFrom, nearGhosts, fromGhosts, saving, toPellet, gapsTo };
}

/** Ignores walls. Used in mazes that are too large to cache exact distances. */
class RoughGaps {
  readonly #width: number;
  readonly #row: number;
  readonly #col: number;

  constructor(width: number, to: Spot) {
    this.#width = width;
    this.#row = Math.floor(to / width);
    this.#col = to % width;
  }

  at(spot: Spot): number {
    return Math.abs(Math.floor(spot / this.#width) - this.#row) + Math.abs((spot % this.#width) - this.#col);
  }
}

/** Widens the range in stages, which usually avoids searching the whole of a large maze. */
function toNearest(links: Links, from: Spot, isWanted: (spot: Spot) => boolean): number {
  for (const range of [NEARBY, 4 * NEARBY, UNREACHABLE]) {
    const search = searchFrom(links, from, range);
    const nearest = search.reached.find(isWanted);
    if (nearest !== undefined) return search.at(nearest);
  }
  return UNREACHABLE;
}
