/** Makes a double tap or a double click count once, anywhere on the page. */

const DOUBLE_TAP_MS = 400;
/** How far apart a finger's two taps may land, in CSS pixels. */
const DOUBLE_TAP_PX = 32;
/** Fields are here for their own steppers. */
const REPEATABLE = '[data-repeatable], input:not([type=checkbox])';

/** Presses that are closer together than this are one run of tapping. Answering a dialog ends a run. */
const RUN_GAP_MS = 700;

let pressedAt = -Infinity;
let runStartedAt = -Infinity;

interface Tap {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  readonly control: Element | null;
  readonly repeatable: Element | null;
}

/** Drops only the `click`, so drags, swipes and controls that act on `pointerdown` are not affected. */
export function dropDoubleTaps(): void {
  let last: Tap | undefined;
  let pressed = false;
  const press = ({ target }: PointerEvent): void => {
    pressed = true;
    const now = performance.now();
    if (now - pressedAt > RUN_GAP_MS) runStartedAt = now;
    pressedAt = (target as Element).closest('dialog') ? -Infinity : now;
  };
  const click = (event: MouseEvent): void => {
    // A click from a keyboard has no `detail`. The one that a label passes to its field has no press of its own.
    if (!pressed || event.detail === 0) return;
    pressed = false;
    const target = event.target as Element;
    const { timeStamp: at, clientX: x, clientY: y } = event;
    const tap = { at, x, y, control: controlOf(target), repeatable: target.closest(REPEATABLE) };
    if (last && isDoubleTap(last, tap)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    last = tap;
  };
  window.addEventListener('pointerdown', press, { capture: true });
  window.addEventListener('click', click, { capture: true });
}

/**
 * For a card that appears under someone who is still tapping the game's controls. Drops every click from now until the
 * tapping pauses. Returns a function that stops this sooner.
 */
export function dropLateTaps(): () => void {
  const drop = (event: MouseEvent): void => {
    if (event.detail === 0 || runStartedAt > since) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const since = performance.now();
  window.addEventListener('click', drop, { capture: true });
  return () => window.removeEventListener('click', drop, { capture: true });
}

function isDoubleTap(first: Tap, second: Tap): boolean {
  if (second.at - first.at > DOUBLE_TAP_MS || Math.hypot(second.x - first.x, second.y - first.y) > DOUBLE_TAP_PX)
    return false;
  if (second.repeatable && second.repeatable === first.repeatable) return false;
  // Another control is a deliberate choice only if the first is still in its place, beside it.
  return second.control === first.control || controlOf(document.elementFromPoint(first.x, first.y)) !== first.control;
}

function controlOf(element: Element | null): Element | null {
  return element?.closest('button, a, label, summary') ?? element;
}
