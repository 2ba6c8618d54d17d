import { listen } from './listen.ts';
import { distance, type Point } from './math.ts';

/**
 * The content under `from` should move to `to` and scale by `factor`. Points are in CSS pixels from the element's top
 * left.
 */
export interface Gesture {
  readonly from: Point;
  readonly to: Point;
  readonly factor: number;
}

/** A pointer that moves less than this is a tap. */
const SLOP_PX = 8;
const WHEEL_PX_TO_DOUBLE = 400;

/**
 * Reports drags, pinches and the wheel over an element, which needs `touch-action: none`. A tap stays an ordinary
 * `click`; the click that ends a drag is suppressed. Returns a function that removes the listeners.
 */
export function onPanZoom(element: HTMLElement, listener: (gesture: Gesture) => void): () => void {
  const pointers = new Map<number, Point>();
  let dragged = false;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const pinch = (): { middle: Point; spread: number } => {
    const [one = { x: 0, y: 0 }, other = one] = pointers.values();
    return { middle: { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 }, spread: distance(one, other) || 1 };
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    pointers.set(event.pointerId, pointOf(event));
    dragged = pointers.size > 1;
  };
  const move = (event: PointerEvent): void => {
    const last = pointers.get(event.pointerId);
    if (!last || (!dragged && distance(last, pointOf(event)) < SLOP_PX)) return;
    dragged = true;
    const before = pinch();
    pointers.set(event.pointerId, pointOf(event));
    const after = pinch();
    listener({ from: before.middle, to: after.middle, factor: after.spread / before.spread });
  };
  const release = (event: PointerEvent): void => void pointers.delete(event.pointerId);
  const click = (event: MouseEvent): void => {
    const byKeyboard = event.detail === 0;
    if (dragged && !byKeyboard) event.stopImmediatePropagation();
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    listener({ from: pointOf(event), to: pointOf(event), factor: 2 ** (-event.deltaY / WHEEL_PX_TO_DOUBLE) });
  };

  const listening = new AbortController();
  const { signal } = listening;
  listen(element, 'pointerdown', press, signal);
  listen(element, 'click', click, signal, { capture: true });
  listen(element, 'wheel', wheel, signal, { passive: false });
  listen(window, 'pointermove', move, signal);
  listen(window, 'pointerup', release, signal);
  listen(window, 'pointercancel', release, signal);
  return () => listening.abort();
}
