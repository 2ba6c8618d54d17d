import type { RefusalWords } from '../../../../shared/refusal.ts';
import { loadCatalogue } from '../../../kit/language.ts';

type Catalogue = typeof import('./en.ts');

export let messages: Catalogue['messages'];

/** Empty until the lobby's text has loaded. All that Pacman refuses a page is a choice of options, which is made there. */
export const refusals: RefusalWords = {};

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
