/** Searches from one spot. In a small maze each is made once, and then serves every bot of every match in it. */
import { Distances, type Links, type Spot, UNREACHABLE } from '../distances.ts';

/** Up to this many cells, the searches are kept: under 2 MB for each side in the largest built-in maze. */
const SMALL_MAZE = 1024;

const kept = new WeakMap<Links, (Distances | undefined)[]>();

export function isSmall(links: Links): boolean {
  return links.length <= SMALL_MAZE;
}

/** It reaches at least as far as `range`. */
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
