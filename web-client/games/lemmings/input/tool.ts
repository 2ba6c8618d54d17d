import type { Point } from '../../../kit/math.ts';

/** What a pointer does on the stage. Points are in cells, with fractions. A tap that nothing here takes is a ping. */
export interface PointerTool {
  tap?(point: Point): void;
  /** With this, one finger or the left button draws. Without it, they pan. */
  readonly drag?: { start(point: Point): void; move(point: Point): void; end(): void };
  /** The side, in cells, of the square that is outlined under a mouse. */
  readonly cursorSize?: number;
  /** Makes a tap pick the nearest lemming that it accepts, by its place in a rescue's list. */
  readonly picker?: { accepts(index: number): boolean; pick(index: number): void };
}
