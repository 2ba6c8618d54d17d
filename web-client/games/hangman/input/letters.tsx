import type { JSX } from 'preact';
import { type HangmanView, PARTS } from '../../../../shared/games/hangman/view.ts';
import { messages } from '../i18n/messages.ts';

interface LettersProps {
  readonly view: HangmanView;
  /** The guesses that the server has not answered yet. */
  readonly pending: readonly string[];
  guess?(letter: string): void;
}

/** A letter that was tried stays enabled: the server refuses it and says why. Spectators get no `guess`. */
export function Letters({ view, pending, guess }: LettersProps): JSX.Element {
  return (
    <fieldset aria-label={messages.letters.title} disabled={!guess}>
      <div class="letters" data-count={view.alphabet.length}>
        {view.alphabet.map((letter) => {
          const mark = view.hits.includes(letter) ? 'hit' : view.misses.includes(letter) ? 'miss' : undefined;
          return (
            <button
              key={letter}
              type="button"
              class={mark}
              lang={view.language}
              aria-label={mark && messages.letters[mark](letter)}
              aria-busy={pending.includes(letter) || undefined}
              onClick={() => guess?.(letter)}
            >
              {letter}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

export function Misses({ view }: { view: HangmanView }): JSX.Element {
  return (
    <div class="misses display">
      <p class="muted">{messages.letters.left(PARTS.length - view.parts)}</p>
      <ul aria-label={messages.letters.misses}>
        {view.misses.map((letter) => (
          <li key={letter}>{letter}</li>
        ))}
        {view.wrongWords.map((word) => (
          <li key={`word ${word}`} class="word">
            {word}
          </li>
        ))}
      </ul>
    </div>
  );
}
