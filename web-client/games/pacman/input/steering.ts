/**
 * Turns keys, swipes, gamepads and the touch pad into `steer` inputs. A direction stays queued, and is drawn as an
 * arrow, until the actor takes it. The server forgets it at a death, so one that is still held down is then sent again.
 */

import { signal } from '@preact/signals';
import type { SeatId } from '../../../../shared/game.ts';
import type { Direction } from '../../../../shared/games/pacman/view.ts';
import { createFrameLoop } from '../../../kit/frame-loop.ts';
import type { Live } from '../../../kit/game-client.ts';
import { onGameKey } from '../../../kit/keyboard.ts';
import { listen } from '../../../kit/listen.ts';
import { bindings } from '../../../kit/saved-keys.ts';
import { onSwipe } from '../../../kit/swipe.ts';
import { deathIn } from '../animation/motion.ts';
import { type Prediction, startPrediction } from '../animation/prediction.ts';
import { isVersus } from '../roles.ts';
import { mySeats, type PacmanTable } from '../table.ts';
import { createGamepadReader } from './gamepads.ts';
import { steerForKey } from './keys.ts';

const FINGER = 'pointer';

export type QueuedDirections = ReadonlyMap<SeatId, Direction>;

export interface Steering {
  readonly queued: QueuedDirections;
  /** How many steers have been sent. */
  readonly sent: Live<number>;
  readonly prediction: Prediction;
  /** Steers the first of this page's seats. */
  touch(direction: Direction): void;
  /** The same, until the finger is lifted. */
  hold(direction: Direction): void;
  stop(): void;
}

export function startSteering(playArea: HTMLElement, table: PacmanTable): Steering {
  // It must hear of a death before a key that is held is sent again.
  const prediction = startPrediction(table);
  const queued = new Map<SeatId, Direction>();
  const sent = signal(0);
  /** By the key's `code`, in the order in which they were pressed. */
  const held = new Map<string, { seat: SeatId; direction: Direction }>();
  let readGamepads = createGamepadReader();
  const takesInput = (): boolean => table.stage.value === 'countdown' || table.stage.value === 'playing';

  const steer = (seat: SeatId, direction: Direction): void => {
    queued.set(seat, direction);
    table.send(seat, prediction.steer(seat, direction));
    sent.value = sent.peek() + 1;
  };
  const touch = (direction: Direction): void => {
    const [first] = mySeats(table);
    if (first && takesInput()) steer(first.seat, direction);
  };

  const hold = (direction: Direction): void => {
    const [first] = mySeats(table);
    if (first) held.set(FINGER, { seat: first.seat, direction });
    touch(direction);
  };
  const repeatHeld = (): void => {
    if (!takesInput()) return;
    readGamepads = createGamepadReader();
    const mine = mySeats(table).map(({ seat }) => seat);
    for (const { seat, direction } of held.values()) if (mine.includes(seat)) steer(seat, direction);
  };
  const polling = createFrameLoop(() => {
    const seats = mySeats(table).map(({ seat }) => seat);
    if (!takesInput() || seats.length === 0) return false;
    // Some browsers lack `getGamepads` on pages that are not served over HTTPS.
    const pads = Array.from(navigator.getGamepads?.() ?? []);
    for (const { seat, direction } of readGamepads(pads, seats)) steer(seat, direction);
    return pads.some(Boolean);
  });
  const listening = new AbortController();
  listen(window, 'keyup', ({ code }) => held.delete(code), listening.signal);
  listen(window, 'pointerup', () => held.delete(FINGER), listening.signal);
  listen(window, 'pointercancel', () => held.delete(FINGER), listening.signal);
  listen(window, 'blur', () => held.clear(), listening.signal);
  listen(window, 'gamepadconnected', polling.wake, listening.signal);

  const stops = [
    prediction.stop,
    polling.stop,
    () => listening.abort(),
    table.stage.subscribe(repeatHeld),
    table.stage.subscribe(polling.wake),
    table.occupants.subscribe(polling.wake),
    onSwipe(playArea, touch),
    onGameKey((event) => {
      const requested = steerForKey(event.code, mySeats(table), bindings.value);
      if (requested) held.set(event.code, requested);
      if (!requested || !takesInput()) return;
      event.preventDefault();
      if (!event.repeat) steer(requested.seat, requested.direction);
    }),
    table.view.subscribe((view) => {
      if (isVersus(view)) {
        const caught = view.meetings.filter(({ loser }) => loser === 'pacman');
        for (const seat of caught.flatMap(({ ghost, pacman }) => [ghost, pacman])) queued.delete(seat);
      } else if (view.result || deathIn(view)) queued.clear();
      if (deathIn(view)) repeatHeld();
      for (const { seat, direction } of view.actors) if (queued.get(seat) === direction) queued.delete(seat);
    }),
  ];
  return {
    queued,
    sent,
    prediction,
    touch,
    hold,
    stop() {
      for (const stop of stops) stop();
    },
  };
}
