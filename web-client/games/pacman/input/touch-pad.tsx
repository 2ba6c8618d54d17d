import type { JSX } from 'preact';
import { DIRECTIONS } from '../geometry.ts';
import { messages } from '../i18n/messages.ts';
import type { Steering } from './steering.ts';

interface Props {
  readonly steering: Pick<Steering, 'touch' | 'hold'>;
  /** Whether the player has chosen to hide the board and show only the pad. */
  readonly controller: boolean;
  /** Whether the arrows are shown. */
  readonly isShown: boolean;
  /** Left out while the pad is all that there is. */
  togglePad?(): void;
  /** Left out when there is no big screen to show the board instead. */
  toggle?(): void;
}

/** The on-screen d-pad. CSS shows it only on touch screens. */
export function TouchPad({ steering, controller, isShown, togglePad, toggle }: Props): JSX.Element {
  return (
    <div class="pacman-pad">
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          type="button"
          data-direction={direction}
          aria-label={messages.directions[direction]}
          onPointerDown={(event) => {
            // Keep the swipe handler from reading a thumb's movement on the button as a swipe.
            event.stopPropagation();
            steering.hold(direction);
          }}
          // `detail` is 0 for a click from a keyboard or a screen reader, which fires no `pointerdown`.
          onClick={(event) => event.detail === 0 && steering.touch(direction)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M5 15.5l7-7 7 7" />
          </svg>
        </button>
      ))}
      <footer onPointerDown={(event) => event.stopPropagation()}>
        {!(toggle && togglePad) && <p class="muted">{isShown ? messages.swipe : messages.swipeOnly}</p>}
        {togglePad && (
          <button type="button" class="small" onClick={togglePad}>
            {isShown ? messages.hidePad : messages.showPad}
          </button>
        )}
        {toggle && (
          <button type="button" class="small" aria-pressed={controller} onClick={toggle}>
            {messages.controllerOnly}
          </button>
        )}
      </footer>
    </div>
  );
}
