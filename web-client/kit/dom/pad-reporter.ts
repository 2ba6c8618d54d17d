import type { SeatId } from '../../../shared/game.ts';
import type { Direction } from '../directions.ts';
import { type AnyTable, ownSeat, takesInput } from './table.ts';

export interface PadChange {
  /** The first seat that this page controls. */
  readonly seat: SeatId;
  readonly direction: Direction;
  /** True for a press, and false for a release. */
  readonly pressed: boolean;
  /** Every direction that is down after this change, the latest first. */
  readonly held: readonly Direction[];
}

/**
 * Returns a function that takes the directions that are down, and tells `listener` how they differ from what it last heard.
 * It holds changes back while the match takes no input, so that a release during a pause is not lost.
 */
export function createPadReporter(
  table: AnyTable,
  listener: (change: PadChange) => void,
): (down: readonly Direction[]) => void {
  let seat: SeatId | undefined;
  let held: readonly Direction[] = [];
  return (down) => {
    if (seat !== ownSeat(table)) held = [];
    seat = ownSeat(table);
    if (seat === undefined || !takesInput(table)) return;
    for (const direction of new Set([...held, ...down])) {
      const pressed = down.includes(direction);
      if (pressed === held.includes(direction)) continue;
      held = pressed ? [direction, ...held] : held.filter((other) => other !== direction);
      listener({ seat, direction, pressed, held: [...held] });
    }
  };
}
