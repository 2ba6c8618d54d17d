import type { JSX } from 'preact';
import { type HangmanInput, type HangmanView, PARTS } from '../../../../shared/games/hangman/view.ts';
import type { Live } from '../../../kit/game-client.ts';
import { memo } from '../../../kit/memo.tsx';
import { messages } from '../i18n/messages.ts';
import { keyOf } from './expectations.ts';

interface LettersProps {
  readonly view: HangmanView;
  /** The guesses that the server has not answered yet. */
  readonly pending: Live<readonly HangmanInput[]>;
  guess?(letter: string): void;
}

/** A letter that was tried stays enabled: the server refuses it and says why. Spectators get no `guess`. */
export function Letters({ view, pending, guess }: LettersProps): JSX.Element {
  const pendingKeys = pending.value.flatMap((input) => ('letter' in input ? [keyOf(input.letter, view)] : []));
  return (
    <fieldset aria-label={messages.letters.title} disabled={!guess}>
      <div class="letters" data-count={view.alphabet.length}>
        {view.alphabet.map((letter) => (
          <Key
            key={letter}
            letter={letter}
            language={view.language}
            mark={view.hits.includes(letter) ? 'hit' : view.misses.includes(letter) ? 'miss' : undefined}
            isPending={pendingKeys.includes(letter)}
            guess={guess}
          />
        ))}
      </div>
    </fieldset>
  );
}

interface KeyProps extends Pick<LettersProps, 'guess'> {
  readonly letter: string;
  readonly language: string;
  readonly mark: 'hit' | 'miss' | undefined;
  readonly isPending: boolean;
}

/** A guess changes one key, so the others are not rendered again. */
const Key = memo(({ letter, language, mark, isPending, guess }: KeyProps) => (
  <button
    type="button"
    class={mark}
    lang={language}
    aria-label={mark && messages.letters[mark](letter)}
    aria-busy={isPending || undefined}
    onClick={() => guess?.(letter)}
  >
    {letter}
  </button>
));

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
