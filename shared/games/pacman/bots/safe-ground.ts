import { type Spot, UNREACHABLE } from '../distances.ts';
import type { Survey } from './survey.ts';

/** How many steps Pacman is sure to survive after moving to `first`, however the ghosts play. Capped at `enough`. */
export function safeRun({ paths, tiles, power, fromGhosts }: Survey, first: Spot, enough: number): number {
  const seen = new Set([first]);
  let frontier = [first];
  for (let steps = 1; steps <= enough; steps++) {
    // Pacman moves first, so it gets a power pellet that a ghost would reach in the same turn.
    if (frontier.some((spot) => tiles[spot] === 'O' && fromGhosts.at(spot) >= steps)) break;
    // Running out of cells in a tiny maze is no danger while no ghost is near.
    if (frontier.length === 0 && fromGhosts.at(first) === UNREACHABLE) break;
    const safe = frontier.filter((spot) => steps <= power || fromGhosts.at(spot) > steps);
    if (safe.length === 0) return steps - 1;
    frontier = [];
    for (const spot of safe) {
      for (const next of paths.pacman[spot] ?? []) {
        if (!seen.has(next)) frontier.push(next);
        seen.add(next);
      }
    }
  }
  return enough;
}
