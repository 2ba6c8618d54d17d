import { shortcutOf } from '../kit/keyboard.ts';
import type { ReplayPlayback } from './playback.ts';

const SKIP_MS = 10_000;

/**
 * Handles playback keys in the capture phase, so that the game does not get them. Returns a function that removes the
 * listener.
 */
export function listenToKeys(playback: ReplayPlayback): () => void {
  const { position, secrets, timeline } = playback;
  const actions: Readonly<Record<string, () => void>> = {
    ' ': () => playback.toggle(),
    k: () => playback.toggle(),
    arrowleft: () => playback.step(-1),
    arrowright: () => playback.step(1),
    j: () => playback.seek(position.value - SKIP_MS),
    l: () => playback.seek(position.value + SKIP_MS),
    home: () => playback.seek(0),
    end: () => playback.seek(timeline.length),
    '-': () => playback.shiftSpeed(-1),
    '+': () => playback.shiftSpeed(1),
    '=': () => playback.shiftSpeed(1),
    s: () => {
      secrets.value = !secrets.value;
    },
  };
  const press = (event: KeyboardEvent): void => {
    const action = actions[event.key] ?? actions[shortcutOf(event)];
    const owners = event.key === ' ' ? 'select, dialog, button' : 'select, dialog';
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(owners)) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  window.addEventListener('keydown', press, true);
  return () => window.removeEventListener('keydown', press, true);
}
