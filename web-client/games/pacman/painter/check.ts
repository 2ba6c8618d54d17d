import { fromDrawn, unreachablePellets } from '../../../../shared/games/pacman/maze-file.ts';
import type { Cell } from '../../../../shared/games/pacman/view.ts';
import type { MazeRows } from '../geometry.ts';

export interface Check {
  /** What the maze must have before it can be used. */
  readonly lacks?: 'start' | 'pellet' | 'home';
  readonly unreachable: readonly Cell[];
}

export function check(drawn: MazeRows, needsHome: boolean): Check {
  const tiles = drawn.join('');
  if (!tiles.includes('P')) return { lacks: 'start', unreachable: [] };
  if (!/[oO]/.test(tiles)) return { lacks: 'pellet', unreachable: [] };
  const unreachable = unreachablePellets(fromDrawn(drawn).rows);
  return needsHome && !/[HG]/.test(tiles) ? { lacks: 'home', unreachable } : { unreachable };
}
