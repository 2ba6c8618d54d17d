/** Classifies pointer events as taps, strokes or camera moves. Points are in CSS pixels from the surface's top left. */

import { listen } from '../../../kit/listen.ts';
import { distance, type Point } from '../../../kit/math.ts';
import { type Gesture, onPanZoom } from '../../../kit/pan-zoom.ts';
import { Hold, type HoldHandlers } from './hold.ts';
import type { PointerTool } from './tool.ts';

/** A press starts a stroke only after moving this far: it may begin a pinch, or be the second half of a double tap. */
const STROKE_AFTER_PX = 6;

interface Handlers extends HoldHandlers {
  /** The current tool's drag handlers, if it has any. */
  drag(): PointerTool['drag'];
  tap(point: Point): void;
  panZoom(gesture: Gesture): void;
  point(point: Point | null, byMouse: boolean): void;
}

export function watchPointers(surface: HTMLElement, handlers: Handlers): () => void {
  let stroke: { drag: NonNullable<PointerTool['drag']>; pointer: number; from: Point; begun: boolean } | null = null;
  let grabbed: Point | null = null;
  let stroked = false;
  const hold = new Hold(handlers);

  const pointOf = (event: MouseEvent): Point => {
    const corner = surface.getBoundingClientRect();
    return { x: event.clientX - corner.x, y: event.clientY - corner.y };
  };
  const begin = (): void => {
    if (!stroke || stroke.begun) return;
    stroke.begun = true;
    stroked = true;
    stroke.drag.start(stroke.from);
  };
  const finish = (): void => {
    if (stroke?.begun) stroke.drag.end();
    stroke = null;
    grabbed = null;
  };
  const press = (event: PointerEvent): void => {
    const drag = handlers.drag();
    finish();
    stroked = false;
    surface.toggleAttribute('data-repeatable', drag !== undefined);
    surface.setPointerCapture(event.pointerId);
    handlers.point(pointOf(event), event.pointerType === 'mouse');
    hold.press(event, pointOf(event));
    if (event.button !== 0) {
      event.preventDefault();
      grabbed = pointOf(event);
    } else if (drag && event.isPrimary) {
      stroke = { drag, pointer: event.pointerId, from: pointOf(event), begun: false };
    }
  };
  const move = (event: PointerEvent): void => {
    const point = pointOf(event);
    if (event.isPrimary) handlers.point(point, event.pointerType === 'mouse');
    if (grabbed) {
      handlers.panZoom({ from: grabbed, to: point, factor: 1 });
      grabbed = point;
    }
    if (stroke?.pointer !== event.pointerId) return;
    if (distance(stroke.from, point) >= STROKE_AFTER_PX) begin();
    if (stroke.begun) stroke.drag.move(point);
  };
  // A single dab waits for the click, which the page drops if it is the second tap on a button that has just gone.
  const click = (event: MouseEvent): void => {
    if (hold.takesClick()) return;
    const drag = handlers.drag();
    if (!drag) handlers.tap(pointOf(event));
    else if (!stroked) {
      drag.start(pointOf(event));
      drag.end();
    }
  };

  const stopPanning = onPanZoom(surface, (gesture) => stroke || hold.absorbs(gesture) || handlers.panZoom(gesture));
  const listening = new AbortController();
  const { signal } = listening;
  listen(surface, 'pointerdown', press, signal);
  listen(surface, 'pointermove', move, signal);
  listen(surface, 'pointerup', finish, signal);
  listen(surface, 'pointerup', () => hold.lift(), signal);
  listen(surface, 'pointercancel', finish, signal);
  listen(surface, 'pointercancel', () => hold.cancel(), signal);
  listen(surface, 'pointerleave', () => handlers.point(null, false), signal);
  listen(surface, 'contextmenu', (event) => event.preventDefault(), signal);
  listen(surface, 'click', click, signal);
  return () => {
    stopPanning();
    listening.abort();
  };
}
