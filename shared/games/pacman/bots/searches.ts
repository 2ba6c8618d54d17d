/** Caches single-source distances in small mazes, for all bots and matches that use the maze. */
import { Distances, type Links, type Spot, UNREACHABLE } from '../distances.ts';

/** Mazes of up to this many cells are cached. The largest built-in maze takes under 2 MB for each side. */
const SMALL_MAZE = 1024;

const kept = new WeakMap<Links, (Distances | undefined)[]>();

export function isSmall(links: Links): boolean {
  return links.length <= SMALL_MAZE;
}

/** The result covers at least `range` steps. */
export function searchFrom(links: Links, spot: Spot, range = UNREACHABLE): Distances {
  if (!isSmall(links)) return new Distances(links, [spot], range);
  let searches = kept.get(links);
  if (!searches) {
    searches = new Array(links.length);
    kept.set(links, searches);
  }
  searches[spot] ??= new Distances(links, [spot]);
  return searches[spot];
}
