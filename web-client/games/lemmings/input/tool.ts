import type { EditorInput, Skill } from '../../../../shared/games/lemmings/view.ts';
import type { Point } from '../../../kit/math.ts';

/**
 * What the pointer does in the viewport. Points are in fractional cells. A tap that the tool does not handle is a ping.
 */
export interface PointerTool {
  tap?(point: Point): void;
  /** If set, a drag with one finger or the left button draws. Otherwise it pans. */
  readonly drag?: {
    start(point: Point): void;
    move(point: Point): void;
    end(): void;
    /** What has been drawn and is still to be sent. */
    unsent?(): readonly EditorInput[];
  };
  /** The side, in cells, of the square that is outlined under a mouse. */
  readonly cursorSize?: number;
  /** If set, a tap picks the nearest accepted lemming. `index` is its index in the view's `lemmings`. */
  readonly picker?: { readonly skill: Skill; accepts(index: number): boolean; pick(index: number): void };
}
