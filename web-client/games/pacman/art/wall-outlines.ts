/** Turns a grid of wall cells into the outlines of whole walls. */
import type { Cell, Direction } from '../../../../shared/games/pacman/view.ts';
import { cellsOf, type MazeRows, shifted } from '../geometry.ts';

const RIGHT_OF = { up: 'right', right: 'down', down: 'left', left: 'up' } as const;
const LEFT_OF = { up: 'left', left: 'down', down: 'right', right: 'up' } as const;

/**
 * The corners of every wall's edge: clockwise round a wall, and anticlockwise round a hole in one.
 * A cell's centre is at its row and column, and an edge lies `reach` (up to 0.5) from the centres of its cells.
 * Walls that touch only at a corner stay apart.
 */
export function wallOutlines(maze: MazeRows, reach: number): Cell[][] {
  const isWall = ({ row, col }: Cell): boolean => maze[row]?.[col] === '#';
  const walked = new Set<string>();

  /** Follows the wall's edge, with the floor on the left, until it returns to `start`. */
  const trace = (start: Cell): Cell[] => {
    const corners: Cell[] = [];
    let cell = start;
    let heading: Direction = 'right';
    do {
      if (heading === 'right') walked.add(`${cell.row},${cell.col}`);
      const outward: Direction = LEFT_OF[heading];
      const ahead = shifted(cell, heading);
      const rim = shifted(cell, outward, reach);
      if (!isWall(ahead)) {
        corners.push(shifted(rim, heading, reach));
        heading = RIGHT_OF[heading];
      } else if (isWall(shifted(ahead, outward))) {
        corners.push(shifted(rim, heading, 1 - reach));
        cell = shifted(ahead, outward);
        heading = outward;
      } else {
        cell = ahead;
      }
    } while (cell.row !== start.row || cell.col !== start.col || heading !== 'right');
    return corners;
  };

  // Every outline runs along the top of some wall cell.
  return cellsOf(maze, '#').flatMap((cell) =>
    isWall(shifted(cell, 'up')) || walked.has(`${cell.row},${cell.col}`) ? [] : [trace(cell)],
  );
}
