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
    const hasPellet = (rows: MazeRows, { row, col }: Cell): boolean => 'oO'.includes(rows[row]?.[col] ?? '#');
    const kept = bites.filter((bite) => now - bite.at < UNCONFIRMED_MS && hasPellet(maze, bite));
    const fresh = eaters
      .map(({ row, col }) => ({ row: Math.round(row), col: Math.round(col), at: now }))
      .filter((cell) => hasPellet(shown, cell));
    if (maze === given && kept.length === bites.length && fresh.length === 0) return shown;
    [bites, given] = [[...kept, ...fresh], maze];
    shown = bites.reduce(withoutPellet, maze);
    return shown;
  };
}

function withoutPellet(maze: MazeRows, { row, col }: Cell): MazeRows {
  return maze.map((line, index) => (index === row ? `${line.slice(0, col)}.${line.slice(col + 1)}` : line));
}
