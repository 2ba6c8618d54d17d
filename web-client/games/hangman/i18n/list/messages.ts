import { loadCatalogue } from '../../../../kit/language.ts';

type Catalogue = typeof import('./en.ts');

/** The text of the list editor, which only a host loads. It is undefined until `loadListText` has finished. */
export let listMessages: Catalogue['listMessages'];

export async function loadListText(): Promise<void> {
  ({ listMessages } = await loadCatalogue<Catalogue>({
    en: () => import('./en.ts'),
    es: () => import('./es.ts'),
    ca: () => import('./ca.ts'),
    fr: () => import('./fr.ts'),
    pt: () => import('./pt.ts'),
    ru: () => import('./ru.ts'),
  }));
}
