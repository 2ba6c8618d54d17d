/** Maps gamepads to seats and directions. */
import type { SeatId } from '../../../../shared/game.ts';
import type { Direction } from '../../../../shared/games/pacman/view.ts';
import { DIRECTIONS } from '../geometry.ts';

/** The d-pad's button indices in the Gamepad API's standard mapping. */
const BUTTONS: Readonly<Record<Direction, number>> = { up: 12, down: 13, left: 14, right: 15 };
/** A stick deflection below this, out of 1, is ignored. */
const DEAD_ZONE = 0.5;

function directionOf({ buttons, axes }: Pick<Gamepad, 'buttons' | 'axes'>): Direction | undefined {
  const pressed = DIRECTIONS.find((direction) => buttons[BUTTONS[direction]]?.pressed);
  const [x = 0, y = 0] = axes;
  if (pressed || Math.hypot(x, y) < DEAD_ZONE) return pressed;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

/** Gamepads fire no input events, so call the returned function every frame. It reports a held direction only once. */
export function createGamepadReader(): (
  pads: ArrayLike<Gamepad | null>,
  seats: readonly SeatId[],
) => { seat: SeatId; direction: Direction }[] {
  const other = new Map<number, Direction | undefined>();
  return (pads, seats) =>
    // Older Chromium gives a `GamepadList`, which is not an array.
    Array.from(pads)
      .filter((pad) => pad !== null)
      .flatMap((pad, order) => {
        const direction = directionOf(pad);
        const fresh = direction !== other.get(pad.index);
        other.set(pad.index, direction);
        const seat = seats[seats.length === 1 ? 0 : order];
        return fresh && direction && seat ? [{ seat, direction }] : [];
      });
}
