/** The rules for one word and one figure. */
import { Refusal } from '../../refusal.ts';
import { nameOf } from '../../text.ts';
import { baseLetter, lettersOf, readWord } from './languages.ts';
import { refuse } from './refusals.ts';
import { type FigureView, type Language, PARTS } from './view.ts';

export type Secret = { readonly word: string; readonly language: Language };

/** The guesses made so far. */
export type Figure = { readonly letters: readonly string[]; readonly words: readonly string[] };
export const EMPTY_FIGURE: Figure = { letters: [], words: [] };

export type Guess = { readonly letter: string } | { readonly word: string };

/** Does not take the secret word, so a refusal cannot leak it. */
export function guess(figure: Figure, tried: Guess, language: Language): Figure | Refusal {
  const text = readWord('letter' in tried ? tried.letter : tried.word, language);
  if (text instanceof Refusal) {
    const sign = 'letter' in tried && text.code === 'guess-empty' && [...tried.letter.trim()][0];
    return sign ? refuse('not-a-letter', { character: nameOf(sign) }) : text;
  }
  if ('word' in tried) {
    const repeated = figure.words.some((word) => sameWord(word, text, language));
    return repeated ? refuse('word-tried') : { ...figure, words: [...figure.words, text] };
  }
  const [letter = ''] = lettersOf(text, language);
  if (text.length > 1) return refuse('one-letter');
  return figure.letters.includes(letter)
    ? refuse('letter-tried', { letter })
    : { ...figure, letters: [...figure.letters, letter] };
}

function sameWord(one: string, other: string, language: Language): boolean {
  return lettersOf(one, language).join('') === lettersOf(other, language).join('');
}

export function figureView(figure: Figure, { word, language }: Secret): FigureView {
  const letters = lettersOf(word, language);
  const misses = figure.letters.filter((letter) => !letters.includes(letter));
  const hits = figure.letters.filter((letter) => letters.includes(letter));
  const wrongWords = figure.words.filter((tried) => !sameWord(tried, word, language));
  const masked = wrongWords.length < figure.words.length ? word : mask(word, hits, language);
  const parts = misses.length + wrongWords.length;
  const fate = word !== '' && masked === word ? 'solved' : parts >= PARTS.length ? 'hanged' : null;
  return { masked, misses, hits, wrongWords, parts, fate };
}

/** Revealed letters keep their accents. Non-letters are never masked. */
export function mask(word: string, found: readonly string[], language: Language): string {
  const shown = (character: string): string => {
    const letter = baseLetter(character, language);
    return letter && !found.includes(letter) ? '*' : character;
  };
  return [...word].map(shown).join('');
}

export function hiddenCount({ masked }: FigureView): number {
  return masked.split('*').length - 1;
}
