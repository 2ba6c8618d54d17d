/** The clues and categories of the host's words. */
import type { Refusal } from '../../refusal.ts';
import { tidyLine } from '../../text.ts';
import { type Deck, drawWord } from './deck.ts';
import { readWord } from './languages.ts';
import type { Hints, Language } from './view.ts';

export type Hint = { readonly clue?: string; readonly category?: string };

/** A shorter word is often part of another by chance, so it is hidden only where it stands alone or, if it has three letters, with an ending. */
const MIN_LETTERS_INSIDE = 4;

/** The hints of the next `count` words of a deck, by word. A match keeps only these, since all of them may be a megabyte. */
export function hintsAhead(deck: Deck, count: number, hints: Hints, language: Language): Record<string, Hint> {
  const words: string[] = [];
  for (let left = deck; words.length < count; ) {
    const drawn = drawWord(left);
    words.push(drawn.word);
    left = drawn.deck;
  }
  return hintsOf(words, hints, language);
}

export function hintsOf(words: readonly string[], hints: Hints, language: Language): Record<string, Hint> {
  const [clueOf, categoryOf] = [finderIn(hints.clues, language), finderIn(hints.categories, language)];
  return Object.fromEntries(
    words.map((word) => {
      const [clue, category] = [clueOf(word), categoryOf(word)];
      return [word, { ...(clue && { clue }), ...(category && { category }) }];
    }),
  );
}

/** The lobby sends normalized words, and a program may not. */
function finderIn(texts: Hints['clues'] = {}, language: Language): (word: string) => string {
  let normalized: Map<string | Refusal, string> | undefined;
  const lookUp = (word: string): string | undefined => {
    normalized ??= new Map(Object.entries(texts).map(([typed, text]) => [readWord(typed, language), text]));
    return normalized.get(word);
  };
  return (word) => withoutWord(tidyLine(texts[word] ?? lookUp(word) ?? ''), word);
}

/** A definition or an example may hold the word itself, in any case and with or without its accents. */
export function withoutWord(text: string, word: string): string {
  const bare = word.normalize('NFD').replace(/\p{M}/gu, '');
  const runs = bare.match(/\p{L}+/gu) ?? [];
  const accented = (run: string): string => [...run].map((letter) => `${letter}\\p{M}*`).join('');
  const [whole, { length }] = [runs.map(accented).join('\\P{L}*'), runs.join('')];
  // Each long word of a phrase would give much of it away.
  const parts = runs.filter((run) => run.length >= MIN_LETTERS_INSIDE).map(accented);
  const ending = length === MIN_LETTERS_INSIDE - 1 ? '(?:\\p{L}\\p{M}*){0,2}' : '';
  const pattern =
    length < MIN_LETTERS_INSIDE
      ? `(^|[^\\p{L}\\p{M}])${whole}(?=${ending}(?![\\p{L}\\p{M}]))`
      : `()(?:${[whole, ...parts].join('|')})`;
  const spelt = text.normalize('NFD').replace(/œ/gi, 'oe').replace(/æ/gi, 'ae');
  const hidden = spelt.replace(new RegExp(pattern, 'giu'), '$1…');
  if (hidden === spelt) return text;
  return /[\p{L}\p{N}]/u.test(hidden) ? hidden.normalize('NFC') : '';
}
