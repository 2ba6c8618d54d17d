/** Dead keys and input methods compose only in a real text field, so what they type goes to a hidden one. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isTouchScreen } from '../../../kit/media-queries.ts';
import { messages } from '../i18n/messages.ts';

/** The `keyCode` of any key that an input method is handling. */
const INPUT_METHOD_KEY = 229;

/** On a touch screen, focusing a field would open the on-screen keyboard. */
const hasKeyboard = (): boolean => !isTouchScreen();
const focusIsTaken = (): boolean => Boolean(document.activeElement?.closest('input, textarea, select, dialog'));
/** Under a card or a dialog the field could not take the focus, so no letter may be taken for it either. */
const isCovered = (field: HTMLElement | null): boolean =>
  Boolean(field?.closest('[inert]') || document.querySelector('dialog[open]'));

/**
 * Focuses `field` if the focus is on the body or on the status heading, which holds it only while there is no field.
 */
export function focusIfFree(field: HTMLElement | null): void {
  if (hasKeyboard() && document.activeElement?.matches('body, .hangman h2')) field?.focus();
}

export function HiddenInput({ onLetter }: { onLetter(typed: string): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  /** The element that had the focus before a key press, such as a button reached by Tab. It is refocused afterwards. */
  const previousFocus = useRef<Element | null>(null);

  useLayoutEffect(() => focusIfFree(field.current));
  // Typing into a field lays the page out several times, so a letter that needs no composing is taken from its key.
  useLayoutEffect(() => {
    let previousKey = '';
    const takeLetter = (event: KeyboardEvent): void => {
      const followsDeadKey = previousKey === 'Dead';
      if (event.key !== 'Shift') previousKey = event.key;
      if (followsDeadKey || !isPlainLetter(event) || (event.target !== field.current && focusIsTaken())) return;
      if (isCovered(field.current)) return;
      event.preventDefault();
      if (!event.repeat) onLetter(event.key);
    };
    window.addEventListener('keydown', takeLetter, { capture: true });
    return () => window.removeEventListener('keydown', takeLetter, { capture: true });
  }, [onLetter]);
  useLayoutEffect(() => {
    const borrowFocus = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || focusIsTaken() || !isCharacterKey(event)) return;
      previousFocus.current = document.activeElement;
      field.current?.focus();
    };
    const afterClick = ({ detail: clicks }: MouseEvent): void => {
      if (clicks > 0 && hasKeyboard() && !focusIsTaken()) field.current?.focus({ preventScroll: true });
    };
    window.addEventListener('keydown', borrowFocus);
    window.addEventListener('click', afterClick);
    return () => {
      window.removeEventListener('keydown', borrowFocus);
      window.removeEventListener('click', afterClick);
    };
  }, []);

  // Browsers fire `input` and `compositionend` in either order. Clearing the field makes it one guess in both cases.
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
  if (event.defaultPrevented || !isCharacterKey(event)) return;
  if (event.repeat) event.preventDefault();
  // After a dialog closes, the field can regain the focus without a caret, and Chromium then ignores typing.
  else if (!event.isComposing) event.currentTarget.select();
}

/** Attributes that turn off autocomplete, autocorrect, capitalisation and spellcheck. */
export const NO_AUTOCORRECT = {
  autocomplete: 'off',
  autocorrect: 'off',
  autocapitalize: 'off',
  spellcheck: false,
} as const;

function isPlainLetter({ key, keyCode, isComposing, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return /^\p{L}$/u.test(key) && keyCode !== INPUT_METHOD_KEY && !(isComposing || ctrlKey || altKey || metaKey);
}

/** AltGr is reported as Ctrl+Alt. Space is excluded, because it presses buttons. */
function isCharacterKey({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return !metaKey && (!ctrlKey || altKey) && /^(\S|Dead|Process)$/u.test(key);
}
