/** The forms for guessing and setting a whole word. A refused word stays in its field, so that it can be corrected. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { HangmanView } from '../../../../shared/games/hangman/view.ts';
import { messages } from '../i18n/messages.ts';
import { focusIfFree, NO_AUTOCORRECT } from './hidden-input.tsx';

interface WordFormProps {
  readonly view: HangmanView;
  readonly pending: boolean;
  guess(word: string): void;
}

export function WordForm({ view, pending, guess }: WordFormProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const sent = useRef<string | null>(null);
  useLayoutEffect(() => {
    // Clear the field once the guess is accepted. Blurring closes a phone's keyboard, and sends typing back to letter
    // guesses.
    if (field.current?.value !== sent.current) return;
    field.current.value = '';
    field.current.blur();
  }, [view.wrongWords.length, view.fate]);

  const submit = (event: Event): void => {
    event.preventDefault();
    sent.current = field.current?.value ?? '';
    guess(sent.current);
  };
  return (
    <form class="word-form" onSubmit={submit}>
      <input
        ref={field}
        aria-label={messages.guess.field}
        placeholder={messages.guess.field}
        enterKeyHint="send"
        {...NO_AUTOCORRECT}
      />
      <button type="submit" aria-busy={pending || undefined}>
        {messages.guess.send}
      </button>
    </form>
  );
}

interface SecretFormProps {
  /** The word that the server has not answered yet, or `null` for a random one. */
  readonly pending: string | null | undefined;
  set(word: string | null): void;
}

/** CSS masks the text. A password field would disable input methods, and the browser would offer to save the word. */
export function SecretForm({ pending, set }: SecretFormProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [shown, setShown] = useState(false);
  useLayoutEffect(() => focusIfFree(field.current), []);

  const submit = (event: Event): void => {
    event.preventDefault();
    set(field.current?.value ?? '');
  };
  return (
    <form class="secret-form" onSubmit={submit}>
      <input
        ref={field}
        class={shown ? undefined : 'masked'}
        aria-label={messages.secret.field}
        placeholder={messages.secret.field}
        enterKeyHint="send"
        {...NO_AUTOCORRECT}
      />
      <button type="button" aria-pressed={shown} onClick={() => setShown(!shown)}>
        {messages.secret.show}
      </button>
      <button type="submit" class="primary" aria-busy={typeof pending === 'string' || undefined}>
        {messages.secret.send}
      </button>
      <button type="button" aria-busy={pending === null || undefined} onClick={() => set(null)}>
        {messages.secret.draw}
      </button>
    </form>
  );
}
