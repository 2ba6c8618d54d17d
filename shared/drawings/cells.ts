/** The cells that a brush covers. */

type Cell = { readonly row: number; readonly col: number };

/** A straight line, with both ends. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  const between = (start: number, end: number, step: number): number =>
    Math.round(start + ((end - start) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: between(from.row, to.row, step),
    col: between(from.col, to.col, step),
  }));
}

/** The cell that holds a point, or the nearest to one outside the rows. A cell's top left corner has whole numbers. */
export function nearestCell(rows: readonly string[], { row, col }: Cell): Cell {
  const within = (place: number, size: number): number => Math.max(Math.min(Math.floor(place), size - 1), 0);
  return { row: within(row, rows.length), col: within(col, rows[0]?.length ?? 1) };
}
