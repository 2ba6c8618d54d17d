/** Finds what must be painted again when a map changes. */
import type { Cell } from '../../../../shared/games/lemmings/view.ts';
import { reachOf } from '../art/ground.ts';
import type { Area } from '../art/shapes.ts';

export interface ChangedCell extends Cell {
  readonly was: string;
  readonly tile: string;
}

/** In reading order. A cell that `before` lacks counts as changed. */
export function changedCells(before: readonly string[], after: readonly string[]): ChangedCell[] {
  const cells: ChangedCell[] = [];
  after.forEach((tiles, row) => {
    const old = before[row] ?? '';
    if (tiles === old) return;
    for (let col = 0; col < tiles.length; col++) {
      const was = old.charAt(col);
      const tile = tiles.charAt(col);
      if (tile !== was) cells.push({ row, col, was, tile });
    }
  });
  return cells;
}

/** The areas whose picture the changes affect. Neighbours in a row share one. */
export function staleAreas(cells: readonly ChangedCell[]): Area[] {
  const areas: Area[] = [];
  for (const { row, col, was, tile } of cells) {
    const reach = Math.max(reachOf(was), reachOf(tile));
    const area = { left: col - reach, top: row - reach, right: col + 1 + reach, bottom: row + 1 + reach };
    const last = areas.at(-1);
    if (last?.top === area.top && last.bottom === area.bottom && overlaps(last, area))
      areas[areas.length - 1] = { ...area, left: last.left };
    else areas.push(area);
  }
  return areas;
}

export function overlaps(one: Area, other: Area): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}
