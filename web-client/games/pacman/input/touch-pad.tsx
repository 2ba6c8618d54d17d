import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { padButtons } from '../../../kit/pad-buttons.ts';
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
  const pad = useRef<HTMLDivElement>(null);
  // A match has one `steering`, so the arrows are made once.
  useLayoutEffect(() => pad.current?.prepend(...padButtons(messages.directions, steering.hold, steering.touch)), []);
  return (
    <div class="lantern-pad pacman-pad" ref={pad}>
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
