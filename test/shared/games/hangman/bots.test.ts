import { expect, test } from 'vitest';
import { botsWith } from '../../../../shared/games/hangman/bots.ts';

const { normal, easy } = botsWith({ es: { things: ['LUZ', 'PEZ', 'PAZ', 'SOL'], more: ['PIÉ', 'CASA'] } });

test.each([
  ['the letter in most words that fit, the commoner of equals', '***', '', '', 'P', 'E'],
  ['by the mask', '**Z', 'Z', '', 'P', 'E'],
  ['without words that have a missed letter', '***', '', 'P', 'L', 'E'],
  ['through accents', 'P*É', 'PE', '', 'I', 'A'],
  ['by the language’s frequencies when no word fits', '*****', '', 'EA', 'O', 'O'],
])('the bot guesses %s; the easy one goes by frequency alone', (_how, masked, hits, misses, best, commonest) => {
  const view = { stage: 'guessing', language: 'es', masked, hits: [...hits], misses: [...misses], wrongWords: [] };
  expect([normal(view).input.letter, easy(view).input.letter]).toEqual([best, commonest]);
});
