import type { Titles } from '../../shared/game.ts';
import type { ErrorMessage } from '../../shared/protocol.ts';
import type { RefusalWords } from '../../shared/refusal.ts';
import { inLanguage, language } from '../kit/language.ts';

/** Every word that the page shows. Each game has a catalogue of its own. */
export const { words } = await inLanguage<typeof import('./en.ts')>({
  en: () => import('./en.ts'),
  es: () => import('./es.ts'),
  ca: () => import('./ca.ts'),
  fr: () => import('./fr.ts'),
  pt: () => import('./pt.ts'),
  ru: () => import('./ru.ts'),
});

export function titleOf(titles: Titles): string {
  return titles[language] ?? titles.en;
}

export function wordError({ code, details, message }: ErrorMessage, gameWords?: RefusalWords): string {
  const all: RefusalWords = { ...words.refusals, ...gameWords };
  return all[code]?.(details as never) ?? message;
}
