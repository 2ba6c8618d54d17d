import { loadCatalogue } from '../../kit/language.ts';

type Catalogue = typeof import('./en.ts');
export type ResultsMessages = Catalogue['resultsMessages'];

export async function loadResultsMessages(): Promise<ResultsMessages> {
  const { resultsMessages } = await loadCatalogue<Catalogue>({
    en: () => import('./en.ts'),
    es: () => import('./es.ts'),
    ca: () => import('./ca.ts'),
    fr: () => import('./fr.ts'),
    pt: () => import('./pt.ts'),
    ru: () => import('./ru.ts'),
  });
  return resultsMessages;
}
