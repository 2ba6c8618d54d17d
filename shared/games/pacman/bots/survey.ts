/** What `expert` works out once a turn, before it weighs its moves. */
import { ghostStep, OPPOSITE, pacmanStep, widthOf } from '../maze.ts';
import { Distances, type Links, type Paths, pathsOf, type Spot, spotOf } from '../paths.ts';
import type { Situation } from './ways.ts';

/** It foresees the moves of this many ghosts, the nearest. */
const MOST_GHOSTS = 6;
/** Up to this many cells, the steps between every two are kept: 2 MB at most. */
const SMALL_MAZE = 1024;

/** The range of the quick searches, in steps. A safe run can be no longer. */
const NEARBY = 12;

/** A ghost's steps from one spot to another. */
type Gap = (from: Spot, to: Spot) => number;

export interface Ghost {
  readonly spot: Spot;
  /** The spot behind it. */
  readonly cameFrom: Spot;
}

export interface Survey {
  readonly paths: Paths;
  /** Each spot's tile. */
  readonly tiles: string;
  readonly power: number;
  readonly pacman: Spot;
  readonly pacmanCameFrom: Spot;
  readonly nearGhosts: readonly Ghost[];
  readonly fromGhosts: Distances;
  /** Whether power pellets are worth keeping: there are ghosts, and other pellets to eat first. */
  readonly saving: boolean;
  readonly toPellets: Distances;
  readonly gap: Gap;
}

const gaps = new WeakMap<Paths, Gap>();

export function surveyOf({ view, self }: Situation): Survey {
  const { maze, power } = view;
  const paths = pathsOf(maze);
  const gap = gaps.get(paths) ?? (paths.ghost.length <= SMALL_MAZE ? exactGap(paths) : roughGap(widthOf(maze)));
  gaps.set(paths, gap);
  const tiles = maze.join('');
  const pacman = spotOf(maze, self);
  const pacmanCameFrom = spotOf(maze, pacmanStep(maze, self, OPPOSITE[self.direction]));
  const ghosts = view.actors.slice(1).map((ghost) => ({
    spot: spotOf(maze, ghost),
    cameFrom: spotOf(maze, ghostStep(maze, ghost, OPPOSITE[ghost.direction])),
  }));
  const nearGhosts = ghosts
    .toSorted((one, other) => gap(one.spot, pacman) - gap(other.spot, pacman))
    .slice(0, MOST_GHOSTS);
  const fromGhosts = new Distances(
    paths.ghost,
    ghosts.map((ghost) => ghost.spot),
    NEARBY,
  );
  const saving = ghosts.length > 0 && tiles.includes('o');
  const toPellets = toNearest(paths.pacman, pacman, (spot) => tiles[spot] === 'o' || (!saving && tiles[spot] === 'O'));
  return { paths, tiles, power, pacman, pacmanCameFrom, nearGhosts, fromGhosts, saving, toPellets, gap };
}

function exactGap({ ghost }: Paths): Gap {
  const searches = new Array<Distances | undefined>(ghost.length);
  return (from, to) => {
    searches[to] ??= new Distances(ghost, [to]);
    return searches[to].at(from);
  };
}

/** As if there were no walls. */
function roughGap(width: number): Gap {
  return (from, to) =>
    Math.abs(Math.floor(from / width) - Math.floor(to / width)) + Math.abs((from % width) - (to % width));
}

/** Good for the spots next to Pacman. It looks nearby first, which spares a large maze a search from every pellet. */
function toNearest(links: Links, pacman: Spot, isWanted: (spot: Spot) => boolean): Distances {
  const nearby = new Distances(links, [pacman], NEARBY);
  const wanted = nearby.reached.filter(isWanted);
  // What is nearest to a neighbour is at most two steps further from Pacman than what is nearest to Pacman.
  if (wanted.some((spot) => nearby.at(spot) <= NEARBY - 2)) return new Distances(links, wanted, NEARBY);
  return new Distances(links, [...links.keys()].filter(isWanted));
}
