export const LEMMINGS_LIMITS = {
  mapRows: 128,
  mapCols: 256,
  /** In play at one time. */
  colonyLemmings: 1000,
  /** Released over a whole level. */
  rescueLemmings: 200,
  /** Per `stroke` input in the editor. */
  strokePoints: 32,
  strokeCells: 1000,
  /** The side of the square brush, in cells. */
  brushSize: 5,
} as const;
