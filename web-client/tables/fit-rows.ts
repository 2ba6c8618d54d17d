/** The least size of a row of the big screen's ranking, in em. */
export const ROW = { width: 16, height: 2.2 };
/** The sizes that its text may have, in rem. */
const SMALLEST = 1.15;
const LARGER = [2, 1.75, 1.5, 1.3];

export interface Fit {
  readonly scale: number;
  /** Of each column. */
  readonly lines: number;
  /** If that is not all, one line is left to count the rest. */
  readonly shown: number;
}

/** The largest text at which all rows fit a box that is measured in rem, or else as many as fit at the smallest. */
export function fitRows(total: number, width: number, height: number): Fit {
  const columnsAt = (scale: number): number => Math.floor(width / (ROW.width * scale));
  const linesAt = (scale: number): number => Math.max(1, Math.floor(height / (ROW.height * scale)));
  const scale = LARGER.find((larger) => columnsAt(larger) * linesAt(larger) >= total) ?? SMALLEST;
  const lines = linesAt(scale);
  const places = Math.max(1, columnsAt(scale)) * lines;
  if (total > places) return { scale, lines, shown: places - 1 };
  return { scale, lines: Math.ceil(total / Math.ceil(total / lines)) || 1, shown: total };
}
