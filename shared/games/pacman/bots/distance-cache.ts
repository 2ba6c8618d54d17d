/** Caches single-source distances in small mazes, for all bots and matches that use the maze. */
import { type Adjacency, type CellIndex, Distances, UNREACHABLE } from '../graph.ts';

/** Mazes of up to this many cells are cached. The largest built-in maze takes under 2 MB for each side. */
const SMALL_MAZE = 1024;

const kept = new WeakMap<Adjacency, (Distances | undefined)[]>();

export function isSmall(links: Adjacency): boolean {
  return links.length <= SMALL_MAZE;
}

/** The result covers at least `range` steps. */
export function searchFrom(links: Adjacency, cellIndex: CellIndex, range = UNREACHABLE): Distances {
  if (!isSmall(links)) return new Distances(links, [cellIndex], range);
  let searches = kept.get(links);
  if (!searches) {
    searches = new Array(links.length);
    kept.set(links, searches);
  }
  searches[cellIndex] ??= new Distances(links, [cellIndex]);
  return searches[cellIndex];
}
