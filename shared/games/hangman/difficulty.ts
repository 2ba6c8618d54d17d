/** How hard a word is, from its letters alone, so that a host's words have a difficulty as the built-in ones do. */
import { lettersOf, SPELLINGS } from './languages.ts';
import type { Language } from './view.ts';

/** People know some words from a few letters, and others only from nearly all. */
const SHARES_SEEN = [0.4, 0.6, 0.8];
/** The misses from which a word's difficulty is 2, 3, 4 and 5. Over all languages, each step has about a fifth of the built-in words. */
const STEPS = [2.5, 3.5, 5, 7];

/** How many misses it takes to see enough of a normalized word, for someone who tries the commonest letters first. */
export function expectedMisses(word: string, language: Language): number {
  const { byFrequency } = SPELLINGS[language];
  const ranks = lettersOf(word, language)
    .map((letter) => byFrequency.indexOf(letter))
    .sort((one, other) => one - other);
  const misses = SHARES_SEEN.map((share) => {
    const seen = ranks.slice(0, Math.ceil(share * ranks.length));
    return (seen.at(-1) ?? -1) + 1 - new Set(seen).size;
  });
  return misses.reduce((sum, count) => sum + count) / misses.length;
}

export function difficultyOf(word: string, language: Language): number {
  const misses = expectedMisses(word, language);
  return 1 + STEPS.filter((step) => misses >= step).length;
}
