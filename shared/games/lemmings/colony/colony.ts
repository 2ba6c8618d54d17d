/** The `colony` rules. */
import type { SeatId } from '../../../game.ts';
import type { Refusal } from '../../../refusal.ts';
import { cellKey, Ground, isOnMap, type Rows, sameCell, tileAt } from '../ground.ts';
import { refuse } from '../refusals.ts';
import { type Cell, type ColonyLemming, type Level, TILE } from '../view.ts';

export type Colony = {
  readonly rows: Rows;
  readonly entrance: Cell;
  /** In the order in which they entered. */
  readonly lemmings: readonly ColonyLemming[];
  /** The lemmings that were saved or lost in the last turn. */
  readonly left: readonly ColonyLemming[];
  readonly turn: number;
  readonly added: number;
  readonly saved: number;
  readonly lost: number;
};

/** Steel, water and traps are all plain wall here. */
export function newColony({ rows, entrance }: Pick<Level, 'rows' | 'entrance'>): Colony {
  const walled = rows.map((row) => row.replace(/[X~^]/g, TILE.earth));
  return { rows: walled, entrance, lemmings: [], left: [], turn: 0, added: 0, saved: 0, lost: 0 };
}

export function addLemming(colony: Colony, by: SeatId): Colony | Refusal {
  const { entrance, lemmings, added } = colony;
  if (lemmings.some((lemming) => sameCell(lemming, entrance))) return refuse('entrance-taken');
  return { ...colony, lemmings: [...lemmings, { ...entrance, direction: 1, id: added, by }], added: added + 1 };
}

/** Each lemming acts once, in order, and sees the moves made before its own. */
export function playTurn(colony: Colony): Colony {
  const { rows } = colony;
  const taken = new Set(colony.lemmings.map(({ row, col }) => cellKey(row, col)));
  const isFree = (row: number, col: number): boolean => !isWall(rows, row, col) && !taken.has(cellKey(row, col));
  const lemmings: ColonyLemming[] = [];
  const left: ColonyLemming[] = [];
  for (const before of colony.lemmings) {
    const lemming = act(before, isFree);
    taken.delete(cellKey(before.row, before.col));
    if (isSaved(rows, lemming) || lemming.row === rows.length) {
      left.push(lemming);
    } else {
      taken.add(cellKey(lemming.row, lemming.col));
      lemmings.push(lemming);
    }
  }
  const saved = left.filter((lemming) => isSaved(rows, lemming)).length;
  return {
    ...colony,
    lemmings,
    left,
    turn: colony.turn + 1,
    saved: colony.saved + saved,
    lost: colony.lost + left.length - saved,
  };
}

function act(lemming: ColonyLemming, isFree: (row: number, col: number) => boolean): ColonyLemming {
  const { row, col, direction } = lemming;
  if (isFree(row + 1, col)) return { ...lemming, row: row + 1 };
  if (isFree(row, col + direction)) return { ...lemming, col: col + direction };
  return { ...lemming, direction: direction === 1 ? -1 : 1 };
}

function isWall(rows: Rows, row: number, col: number): boolean {
  const tile = tileAt(rows, row, col);
  return tile !== TILE.empty && tile !== TILE.exit;
}

export function isSaved(rows: Rows, { row, col }: Cell): boolean {
  return tileAt(rows, row, col) === TILE.exit;
}

export function reshape(colony: Colony, how: 'build' | 'remove', cell: Cell): Colony | Refusal {
  const { rows, entrance, lemmings } = colony;
  if (!isOnMap(rows, cell)) return refuse('off-map');
  if (isSaved(rows, cell) || [entrance, ...lemmings].some((other) => sameCell(other, cell))) {
    return refuse(how === 'build' ? 'cell-taken' : 'no-wall');
  }
  const ground = new Ground(rows);
  ground.set(cell.row, cell.col, how === 'build' ? TILE.earth : TILE.empty);
  return { ...colony, rows: ground.rows };
}
