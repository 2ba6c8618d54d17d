import { loadCatalogue } from '../../kit/language.ts';

type Catalogue = typeof import('./en.ts');

/** Undefined until `loadMessages` has resolved. */
export let tournamentMessages: Catalogue['tournamentMessages'];

export async function loadMessages(): Promise<void> {
  ({ tournamentMessages } = await loadCatalogue<Catalogue>({
    en: () => import('./en.ts'),
    es: () => import('./es.ts'),
    ca: () => import('./ca.ts'),
    fr: () => import('./fr.ts'),
    pt: () => import('./pt.ts'),
    ru: () => import('./ru.ts'),
  }));
}
