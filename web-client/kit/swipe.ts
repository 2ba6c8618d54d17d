import type { Direction } from './directions.ts';
import { listen } from './listen.ts';

/** In CSS pixels: more than a finger moves in a tap, and less than in a flick. */
const SWIPE_LENGTH = 18;

/**
 * Reports a swipe as soon as the finger has moved far enough, and again each time it changes direction. `element` needs
 * `touch-action: none`, or the browser scrolls instead.
 */
export function onSwipe(element: HTMLElement, listener: (swipe: Direction) => void): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  const fingers = new Map<number, { from: PointerEvent; reported?: Direction }>();

  const press = (event: PointerEvent): void => {
    if (event.pointerType !== 'mouse') fingers.set(event.pointerId, { from: event });
  };
  const move = (event: PointerEvent): void => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    const swipe = swipeOf(event.clientX - finger.from.clientX, event.clientY - finger.from.clientY);
    if (!swipe) return;
    fingers.set(event.pointerId, { from: event, reported: swipe });
    if (swipe !== finger.reported) listener(swipe);
  };
  const lift = (event: PointerEvent): void => {
    fingers.delete(event.pointerId);
  };

  listen(element, 'pointerdown', press, signal);
  listen(element, 'pointermove', move, signal);
  listen(element, 'pointerup', lift, signal);
  listen(element, 'pointercancel', lift, signal);
  return () => stopped.abort();
}

function swipeOf(dx: number, dy: number): Direction | null {
  if (Math.hypot(dx, dy) < SWIPE_LENGTH) return null;
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? 'left' : 'right';
  return dy < 0 ? 'up' : 'down';
}
