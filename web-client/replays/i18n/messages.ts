import { loadCatalogue } from '../../kit/language.ts';

/** The messages of the replay and records pages. They are a separate catalogue, so that a room does not load them. */
export const { replayMessages } = await loadCatalogue<typeof import('./en.ts')>({
  en: () => import('./en.ts'),
  es: () => import('./es.ts'),
  ca: () => import('./ca.ts'),
  fr: () => import('./fr.ts'),
  pt: () => import('./pt.ts'),
  ru: () => import('./ru.ts'),
});
