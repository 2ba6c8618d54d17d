import type { Titles } from '../../shared/game.ts';
import type { ErrorMessage } from '../../shared/protocol.ts';
import type { RefusalWords } from '../../shared/refusal.ts';
import { language, loadCatalogue } from '../kit/language.ts';
import { refusalText } from '../kit/refusals.ts';

type Catalogue = typeof import('./en.ts');

/** The page's messages in the current language. Each game has a catalogue of its own. */
export let messages: Catalogue['messages'];

/** `messages` is undefined until this has finished. */
export async function loadMessages(): Promise<void> {
  ({ messages } = await loadCatalogue<Catalogue>({
    en: () => import('./en.ts'),
    es: () => import('./es.ts'),
    ca: () => import('./ca.ts'),
    fr: () => import('./fr.ts'),
    pt: () => import('./pt.ts'),
    ru: () => import('./ru.ts'),
  }));
}

export function titleOf(titles: Titles): string {
  return titles[language] ?? titles.en;
}

export function errorText(error: ErrorMessage, gameRefusals?: RefusalWords): string {
  return refusalText(error, { ...messages.refusals, ...gameRefusals });
}
