import { DIRECTIONS, type Direction } from '../directions.ts';
import type { Unmount } from '../game-client.ts';
import { DEFAULT_BINDINGS } from '../key-bindings.ts';
import { onGameKey } from '../keyboard.ts';
import { listen } from '../listen.ts';
import { padButtons } from '../pad-buttons.ts';
import { createPadReporter, type PadChange } from './pad-reporter.ts';
import { type AnyTable, checkArguments, ownSeat, takesInput } from './table.ts';
import { words } from './words.ts';

export type { PadChange };

/** A pointer's id, or a key's `code`. */
type Source = number | string;

/**
 * Appends four arrows, and tells `listener` when a direction is pressed or released on them, on the arrow keys or on WASD. A
 * page with no seat sees no pad, and keeps its keys.
 */
export function mountPad(parent: HTMLElement, table: AnyTable, listener: (change: PadChange) => void): Unmount {
  checkArguments('mountPad', parent, table, listener);
  const report = createPadReporter(table, listener);
  const down = new Map<Source, Direction>();
  const pad = Object.assign(document.createElement('div'), { className: 'lantern-pad' });

  const update = (): void => {
    const directions = [...down.values()];
    pad.hidden = ownSeat(table) === undefined;
    for (const button of buttons) button.classList.toggle('held', directions.includes(directionOf(button)));
    report(directions);
  };
  const press = (source: Source, direction: Direction): void => {
    down.set(source, direction);
    update();
  };
  const release = (source: Source): void => {
    if (down.delete(source)) update();
  };
  const releaseAll = (): void => {
    down.clear();
    update();
  };
  const tap = (direction: Direction): void => {
    press('tap', direction);
    release('tap');
  };
  const slide = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (!down.has(pointerId)) return;
    const under = document.elementFromPoint(clientX, clientY);
    const button = buttons.find((one) => one.contains(under));
    if (button) press(pointerId, directionOf(button));
  };
  const pressKey = (event: KeyboardEvent): void => {
    const direction = directionOfKey(event.code);
    if (!direction || pad.hidden) return;
    if (takesInput(table)) event.preventDefault();
    press(event.code, direction);
  };

  const buttons = padButtons(words().directions, (direction, { pointerId }) => press(pointerId, direction), tap);
  pad.append(...buttons);
  pad.toggleAttribute('data-repeatable', true);
  parent.append(pad);

  const listening = new AbortController();
  const { signal } = listening;
  // In the capture phase, no other handler can keep a release from the pad.
  const early = { capture: true };
  listen(window, 'keyup', ({ code }) => release(code), signal, early);
  listen(window, 'pointerup', ({ pointerId }) => release(pointerId), signal, early);
  listen(window, 'pointercancel', ({ pointerId }) => release(pointerId), signal, early);
  listen(window, 'pointermove', slide, signal, early);
  listen(window, 'blur', releaseAll, signal);
  // A long press would open a menu, which swallows the release.
  listen(pad, 'contextmenu', (event) => event.preventDefault(), signal);
  const stops = [onGameKey(pressKey), table.occupants.subscribe(update), table.stage.subscribe(update)];
  return () => {
    listening.abort();
    for (const stop of stops) stop();
    pad.remove();
    releaseAll();
  };
}

function directionOf(button: HTMLElement): Direction {
  return button.dataset.direction as Direction;
}

function directionOfKey(code: string): Direction | undefined {
  const { arrows, wasd } = DEFAULT_BINDINGS;
  return DIRECTIONS.find((_, index) => code === arrows[index] || code === wasd[index]);
}
