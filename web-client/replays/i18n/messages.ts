import { loadCatalogue } from '../../kit/language.ts';

/** The words of replays and records, which nobody needs on the way into a match. */
export const { replayMessages } = await loadCatalogue<typeof import('./en.ts')>({
  en: () => import('./en.ts'),
  es: () => import('./es.ts'),
  ca: () => import('./ca.ts'),
  fr: () => import('./fr.ts'),
  pt: () => import('./pt.ts'),
  ru: () => import('./ru.ts'),
});
