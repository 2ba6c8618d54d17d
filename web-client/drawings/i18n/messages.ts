import { loadCatalogue } from '../../kit/language.ts';

type Catalogue = typeof import('./en.ts');

/** The text for opening a maze or a map, which only a host or an editor needs. */
export let drawingMessages: Catalogue['drawingMessages'];

/** `drawingMessages` is undefined until this has finished. */
export async function loadDrawingText(): Promise<void> {
  ({ drawingMessages } = await loadCatalogue<Catalogue>({
    en: () => import('./en.ts'),
    es: () => import('./es.ts'),
    ca: () => import('./ca.ts'),
    fr: () => import('./fr.ts'),
    pt: () => import('./pt.ts'),
    ru: () => import('./ru.ts'),
  }));
}
