import type { SeatId } from '../../../shared/game.ts';
import type { Direction } from '../directions.ts';
import { onSwipe as onAnySwipe } from '../swipe.ts';
import { type AnyTable, checkArguments, ownSeat, takesInput } from './table.ts';

export interface Swipe {
  /** The first seat that this page controls. */
  readonly seat: SeatId;
  readonly direction: Direction;
}

/**
 * Reports a finger's swipe on `element`, and each turn of it, while this page has a seat and the match takes input. The element
 * no longer scrolls or zooms by touch. Returns a function that stops.
 */
export function onSwipe(element: HTMLElement, table: AnyTable, listener: (swipe: Swipe) => void): () => void {
  checkArguments('onSwipe', element, table, listener);
  const { touchAction } = element.style;
  element.style.touchAction = 'none';
  const stop = onAnySwipe(element, (direction) => {
    const seat = ownSeat(table);
    if (seat !== undefined && takesInput(table)) listener({ seat, direction });
  });
  return () => {
    stop();
    element.style.touchAction = touchAction;
  };
}
