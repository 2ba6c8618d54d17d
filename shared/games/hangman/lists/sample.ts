/** The part of a list that a room can hold, as its options. */
import { LIMITS } from '../../../limits.ts';
import type { Random } from '../../../random.ts';
import { HANGMAN_LIMITS } from '../limits.ts';
import type { Hints } from '../view.ts';
import type { Entry } from './entries.ts';

/** Leaves room for the rest of the message. */
const MAX_BYTES = LIMITS.frameBytes - 1024;

/** All the entries if one message can carry them, and otherwise as many as it can, drawn at random. They keep their order. */
export function sampleOf(entries: readonly Entry[], random: Random): Entry[] {
  const encoder = new TextEncoder();
  const drawn: number[] = [];
  let bytes = 0;
  for (const index of random.shuffled([...entries.keys()]).slice(0, HANGMAN_LIMITS.listWords)) {
    const { word, clue, category } = entries[index] as Entry;
    bytes +=
      encoder.encode(JSON.stringify([word, ...(clue ? [word, clue] : []), ...(category ? [word, category] : [])]))
        .length - 1;
    if (bytes > MAX_BYTES) break;
    drawn.push(index);
  }
  return drawn.sort((one, other) => one - other).map((index) => entries[index] as Entry);
}

/** With `null`, a change of options drops the hints of an earlier list. */
export function optionsOf(entries: readonly Entry[]): { words: string[]; hints: Hints | null } {
  const byWord = (field: 'clue' | 'category'): Record<string, string> =>
    Object.fromEntries(entries.flatMap((entry) => (entry[field] ? [[entry.word, entry[field]]] : [])));
  const hasHints = entries.some(({ clue, category }) => clue || category);
  return {
    words: entries.map(({ word }) => word),
    hints: hasHints ? { clues: byWord('clue'), categories: byWord('category') } : null,
  };
}
