/** Which phone has the keyboard. `activeElement` can lag behind a click from one frame into another, so each frame tells. */
import { signal } from '@preact/signals';

export const focusedPlayer = signal<string | undefined>(undefined);
let lastFocused: string | undefined;

export function followFocus(frame: Window & typeof globalThis, player: string | undefined): void {
  frame.addEventListener('focus', () => {
    focusedPlayer.value = player;
    lastFocused = player ?? lastFocused;
  });
  frame.addEventListener('blur', () => {
    focusedPlayer.value = undefined;
  });
  // A phone that is loaded again after an edit keeps the keyboard.
  if (player && player === lastFocused && document.activeElement === document.body) frame.focus();

  // Each page focuses its board when a match begins, and would take the keyboard from the phone or the field that has it.
  const { focus } = frame.HTMLElement.prototype;
  frame.HTMLElement.prototype.focus = function (options) {
    if (frame.document.hasFocus()) focus.call(this, options);
  };
}

/** So that the keys of a real-time game work at once. */
export function focusPhone(): void {
  const frames = [...document.querySelectorAll<HTMLIFrameElement>('iframe[data-player]')];
  (frames.find(({ dataset }) => dataset.player === lastFocused) ?? frames[0])?.contentWindow?.focus();
}
