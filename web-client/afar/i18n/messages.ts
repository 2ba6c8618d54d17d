import { loadCatalogue } from '../../kit/language.ts';

type Catalogue = typeof import('./en.ts');
export type AfarMessages = Catalogue['afarMessages'];

export async function loadAfarMessages(): Promise<AfarMessages> {
  const { afarMessages } = await loadCatalogue<Catalogue>({
    en: () => import('./en.ts'),
    es: () => import('./es.ts'),
    ca: () => import('./ca.ts'),
    fr: () => import('./fr.ts'),
    pt: () => import('./pt.ts'),
    ru: () => import('./ru.ts'),
  });
  return afarMessages;
}
