/** Dead keys and input methods only compose in a real text field, so typing goes to one that nobody sees. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isTouchScreen } from '../../../kit/media-queries.ts';
import { messages } from '../i18n/messages.ts';

/** On a touch screen, focusing a field would raise a keyboard on the screen. */
const hasKeyboard = (): boolean => !isTouchScreen();
const focusIsTaken = (): boolean => Boolean(document.activeElement?.closest('input, textarea, select, dialog'));

/** The headline only holds the focus while there is nothing to type in. */
export function focusIfFree(field: HTMLElement | null): void {
  if (hasKeyboard() && document.activeElement?.matches('body, .hangman h2')) field?.focus();
}

export function HiddenInput({ onLetter }: { onLetter(typed: string): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  /** A button that was reached by Tab lends the focus for one character, and gets it back. */
  const previousFocus = useRef<Element | null>(null);

  useLayoutEffect(() => focusIfFree(field.current));
  useLayoutEffect(() => {
    const borrowFocus = (event: KeyboardEvent): void => {
      if (focusIsTaken() || !isCharacterKey(event)) return;
      previousFocus.current = document.activeElement;
      field.current?.focus();
    };
    const afterClick = ({ detail: clicks }: MouseEvent): void => {
      if (clicks > 0 && hasKeyboard() && !focusIsTaken()) field.current?.focus();
    };
    window.addEventListener('keydown', borrowFocus);
    window.addEventListener('click', afterClick);
    return () => {
      window.removeEventListener('keydown', borrowFocus);
      window.removeEventListener('click', afterClick);
    };
  }, []);

  // Browsers differ on whether `input` or `compositionend` comes last. Emptying the field makes it one guess either way.
  const submit = (input: HTMLInputElement): void => {
    const typed = input.value.trim();
    input.value = '';
    if (typed) onLetter(typed);
    if (previousFocus.current instanceof HTMLElement) previousFocus.current.focus();
    previousFocus.current = null;
  };
  return (
    <input
      ref={field}
      class="unseen"
      aria-label={messages.letters.type}
      aria-describedby="hangman-spoken"
      tabIndex={-1}
      inputMode={hasKeyboard() ? undefined : 'none'}
      {...NO_AUTOCORRECT}
      onKeyDown={onKeyDown}
      onInput={(event) => event.isComposing || submit(event.currentTarget)}
      onCompositionEnd={(event) => submit(event.currentTarget)}
    />
  );
}

function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  if (!isCharacterKey(event)) return;
  if (event.repeat) event.preventDefault();
  // A dialog that closes can give the field its focus back without a caret, and Chromium then types nothing.
  else if (!event.isComposing) event.currentTarget.select();
}

/** For a field that the browser should neither mend nor remember. */
export const NO_AUTOCORRECT = {
  autocomplete: 'off',
  autocorrect: 'off',
  autocapitalize: 'off',
  spellcheck: false,
} as const;

/** AltGr comes as Ctrl with Alt. Space is left to press buttons. */
function isCharacterKey({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return !metaKey && (!ctrlKey || altKey) && /^(\S|Dead|Process)$/u.test(key);
}
