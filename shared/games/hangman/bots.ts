import type { Bot } from '../../game.ts';
import { allWords, type WordLibrary } from './deck.ts';
import { mask } from './figure.ts';
import { lettersOf, SPELLINGS } from './languages.ts';
import type { HangmanInput, HangmanView } from './view.ts';

/** Neither bot sees the host's list. As setter, a bot asks for a random word. */
export function botsWith(library: WordLibrary): Record<string, Bot<HangmanView, HangmanInput>> {
  const bot =
    (candidates: (view: HangmanView) => string[]): Bot<HangmanView, HangmanInput> =>
    (view) => ({
      input:
        view.stage === 'setting'
          ? { type: 'set', word: null }
          : { type: 'guess', letter: bestLetter(view, candidates(view)) },
    });
  return {
    normal: bot((view) => allWords(library, view.language).filter((word) => fits(word, view))),
    easy: bot(() => []),
  };
}

function fits(word: string, { masked, hits, misses, wrongWords, language }: HangmanView): boolean {
  return (
    word.length === masked.length && mask(word, [...hits, ...misses], language) === masked && !wrongWords.includes(word)
  );
}

/** The untried letter that occurs in the most `words`. Ties are broken by the language's letter frequency. */
function bestLetter({ hits, misses, language }: HangmanView, words: readonly string[]): string {
  const spelt = words.map((word) => lettersOf(word, language));
  const count = (letter: string): number => spelt.filter((letters) => letters.includes(letter)).length;
  const untried = [...SPELLINGS[language].byFrequency].filter(
    (letter) => !hits.includes(letter) && !misses.includes(letter),
  );
  return untried.reduce((best, letter) => (count(letter) > count(best) ? letter : best));
}
