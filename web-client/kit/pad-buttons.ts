import { DIRECTIONS, type Direction } from './directions.ts';
import { icon } from './icon.ts';

/** The four arrows of a `.lantern-pad`. `hold` is for a finger or a mouse, and `tap` for a keyboard or a screen reader. */
export function padButtons(
  names: Readonly<Record<Direction, string>>,
  hold: (direction: Direction, event: PointerEvent) => void,
  tap: (direction: Direction) => void,
): HTMLButtonElement[] {
  return DIRECTIONS.map((direction) => {
    const button = document.createElement('button');
    button.type = 'button';
    button.dataset.direction = direction;
    button.setAttribute('aria-label', names[direction]);
    button.append(icon('M5 15.5l7-7 7 7'));
    button.onpointerdown = (event) => {
      // Keep a swipe handler from reading a thumb's movement on the button as a swipe.
      event.stopPropagation();
      hold(direction, event);
    };
    // `detail` is 0 for a click that had no `pointerdown`.
    button.onclick = (event) => {
      if (event.detail === 0) tap(direction);
    };
    return button;
  });
}
