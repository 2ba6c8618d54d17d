/** What `expert` computes once per turn, before it scores its moves. */
import {
  type Adjacency,
  type CellIndex,
  Distances,
  graphOf,
  type MazeGraph,
  toCellIndex,
  UNREACHABLE,
} from '../graph.ts';
import { ghostStep, OPPOSITE, pacmanStep, widthOf } from '../maze.ts';
import { isSmall, searchFrom } from './distance-cache.ts';
import type { Situation } from './strategy.ts';

/** Only this many ghosts, the nearest, are simulated. */
const MAX_SIMULATED_GHOSTS = 6;
/** The range of the short searches, in steps. It also bounds the length of a safe run. */
const NEARBY = 12;

/** A ghost's distance from any cell to one target cell. */
export type DistanceLookup = Pick<Distances, 'at'>;

export interface Ghost {
  readonly cellIndex: CellIndex;
  /** The cell behind the ghost. */
  readonly cameFrom: CellIndex;
}

export interface Analysis {
  readonly graph: MazeGraph;
  /** The maze's tiles, by cell index. */
  readonly tiles: string;
  readonly power: number;
  readonly pacman: CellIndex;
  readonly pacmanCameFrom: CellIndex;
  readonly nearGhosts: readonly Ghost[];
  readonly fromGhosts: Distances;
  /** Whether power pellets are worth keeping: there are ghosts, and other pellets to eat first. */
  readonly saving: boolean;
  /** Pacman's distance to the nearest pellet, not counting power pellets while `saving`. */
  toPellet(from: CellIndex): number;
  distancesTo(cellIndex: CellIndex): DistanceLookup;
}

export function analyze({ view, self }: Situation): Analysis {
  const { maze, power } = view;
  const graph = graphOf(maze);
  const distancesTo = (cellIndex: CellIndex): DistanceLookup =>
    isSmall(graph.ghost) ? searchFrom(graph.ghost, cellIndex) : new ManhattanDistances(widthOf(maze), cellIndex);
  const tiles = maze.join('');
  const pacman = toCellIndex(maze, self);
  const pacmanCameFrom = toCellIndex(maze, pacmanStep(maze, self, OPPOSITE[self.direction]));
  const ghosts = view.actors.slice(1).map((ghost) => ({
    cellIndex: toCellIndex(maze, ghost),
    cameFrom: toCellIndex(maze, ghostStep(maze, ghost, OPPOSITE[ghost.direction])),
  }));
  const toPacman = distancesTo(pacman);
  const nearGhosts = ghosts
    .toSorted((one, other) => toPacman.at(one.cellIndex) - toPacman.at(other.cellIndex))
    .slice(0, MAX_SIMULATED_GHOSTS);
  const fromGhosts = new Distances(
    graph.ghost,
    ghosts.map((ghost) => ghost.cellIndex),
    NEARBY,
  );
  const saving = ghosts.length > 0 && tiles.includes('o');
  const isWanted = (cellIndex: CellIndex): boolean => tiles[cellIndex] === 'o' || (!saving && tiles[cellIndex] === 'O');
  const toPellet = (from: CellIndex): number => toNearest(graph.pacman, from, isWanted);
  return { graph, tiles, power, pacman, pacmanCameFrom, nearGhosts, fromGhosts, saving, toPellet, distancesTo };
}

/** Ignores walls. Used in mazes that are too large to cache exact distances. */
class ManhattanDistances {
  readonly #width: number;
  readonly #row: number;
  readonly #col: number;

  constructor(width: number, to: CellIndex) {
    this.#width = width;
    this.#row = Math.floor(to / width);
    this.#col = to % width;
  }

  at(cellIndex: CellIndex): number {
    return Math.abs(Math.floor(cellIndex / this.#width) - this.#row) + Math.abs((cellIndex % this.#width) - this.#col);
  }
}

/** Widens the range in stages, which usually avoids searching the whole of a large maze. */
function toNearest(links: Adjacency, from: CellIndex, isWanted: (cellIndex: CellIndex) => boolean): number {
  for (const range of [NEARBY, 4 * NEARBY, UNREACHABLE]) {
    const search = searchFrom(links, from, range);
    const nearest = search.reached.find(isWanted);
    if (nearest !== undefined) return search.at(nearest);
  }
  return UNREACHABLE;
}

/** How many steps Pacman is sure to survive after moving to `first`, however the ghosts play. Capped at `enough`. */
export function safeRun({ graph, tiles, power, fromGhosts }: Analysis, first: CellIndex, enough: number): number {
  const seen = new Set([first]);
  let frontier = [first];
  for (let steps = 1; steps <= enough; steps++) {
    // Pacman moves first, so it gets a power pellet that a ghost would reach in the same turn.
    if (frontier.some((cellIndex) => tiles[cellIndex] === 'O' && fromGhosts.at(cellIndex) >= steps)) break;
    // Running out of cells in a tiny maze is no danger while no ghost is near.
    if (frontier.length === 0 && fromGhosts.at(first) === UNREACHABLE) break;
    const safe = frontier.filter((cellIndex) => steps <= power || fromGhosts.at(cellIndex) > steps);
    if (safe.length === 0) return steps - 1;
    frontier = [];
    for (const cellIndex of safe) {
      for (const next of graph.pacman[cellIndex] ?? []) {
        if (!seen.has(next)) frontier.push(next);
        seen.add(next);
      }
    }
  }
  return enough;
}
