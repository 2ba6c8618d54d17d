
import type { Refusal } from '../../refusal.ts';
import { nameOf } from '../../text.ts';
import { lettersOf, spell, strangerIn } from './languages.ts';
import { HANGMAN_LIMITS } from './limits.ts';
import { refuse } from './refusals.ts';
import type { Language } from './view.ts';

/** Normalizes and validates a typed word. A refusal never quotes the word, which may be a setter's secret. */
export function readWord(typed: string, language: Language): string | Refusal {
  const word = spell(typed, language);
  if (word.length > HANGMAN_LIMITS.wordLength) return refuse('word-too-long', { limit: HANGMAN_LIMITS.wordLength });
  const stranger = strangerIn(word, language);
  if (stranger) return refuse('not-a-letter', { character: nameOf(stranger) });
  return lettersOf(word, language).length > 0 ? word : refuse('guess-empty');
}
