import type { Projector } from './playback.ts';

const LEAP_MS = 10_000;

/** Hears keys before the game's screen does, and keeps from it those that it uses. Returns the way to stop. */
export function listenToKeys(projector: Projector): () => void {
  const { position, secrets, reel } = projector;
  const actions: Readonly<Record<string, () => void>> = {
    ' ': () => projector.toggle(),
    k: () => projector.toggle(),
    arrowleft: () => projector.step(-1),
    arrowright: () => projector.step(1),
    j: () => projector.seek(position.value - LEAP_MS),
    l: () => projector.seek(position.value + LEAP_MS),
    home: () => projector.seek(0),
    end: () => projector.seek(reel.length),
    '-': () => projector.shiftSpeed(-1),
    '+': () => projector.shiftSpeed(1),
    '=': () => projector.shiftSpeed(1),
    s: () => {
      secrets.value = !secrets.value;
    },
  };
  const press = (event: KeyboardEvent): void => {
    const action = actions[event.key.toLowerCase()];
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
