import { isPellet, tileAt, withTile } from '../../../../shared/games/pacman/prediction.ts';
import type { Cell } from '../../../../shared/games/pacman/view.ts';
import type { MazeRows } from '../geometry.ts';

/** A pellet that no view has shown as eaten by then comes back. */
const UNCONFIRMED_MS = 1000;

/**
 * Returns a function that takes out the pellets that `eaters`, which are drawn ahead of the views, have passed. Its result keeps
 * its identity for as long as nothing changes.
 */
export function createPelletHider(): (maze: MazeRows, eaters: readonly Cell[], now: number) => MazeRows {
  let bites: (Cell & { at: number })[] = [];
  let given: MazeRows | undefined;
  let shown: MazeRows = [];
  return (maze, eaters, now) => {
    const kept = bites.filter((bite) => now - bite.at < UNCONFIRMED_MS && isPellet(tileAt(maze, bite)));
    const fresh = eaters
      .map(({ row, col }) => ({ row: Math.round(row), col: Math.round(col), at: now }))
      .filter((cell) => isPellet(tileAt(shown, cell)));
    if (maze === given && kept.length === bites.length && fresh.length === 0) return shown;
    [bites, given] = [[...kept, ...fresh], maze];
    shown = bites.reduce((rows, bite) => withTile(rows, bite, '.'), maze);
    return shown;
  };
}
