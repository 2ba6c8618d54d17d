import type { Titles } from '../../shared/game.ts';
import type { ErrorMessage } from '../../shared/protocol.ts';
import type { RefusalWords } from '../../shared/refusal.ts';
import { en } from './en.ts';

/** Every word that the page shows. Each game has a catalogue of its own. */
export const words: typeof en = en;

export function titleOf(titles: Titles): string {
  return titles.en;
}

export function wordError({ code, details, message }: ErrorMessage, gameWords?: RefusalWords): string {
  const all: RefusalWords = { ...words.refusals, ...gameWords };
  return all[code]?.(details as never) ?? message;
}
