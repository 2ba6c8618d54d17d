import { download } from '../../kit/download.ts';
import { loadCatalogue } from '../../kit/language.ts';

type Catalogue = typeof import('./en.ts');

/** The messages of profiles, shelves and seasons. */
export let profileMessages: Catalogue['profileMessages'];

/** Downloads a module that uses `profileMessages`, which is undefined until then. */
export async function loadWithProfileText<Module>(load: () => Promise<Module>): Promise<Module> {
  ({ profileMessages } = await loadCatalogue<Catalogue>({
    en: () => import('./en.ts'),
    es: () => import('./es.ts'),
    ca: () => import('./ca.ts'),
    fr: () => import('./fr.ts'),
    pt: () => import('./pt.ts'),
    ru: () => import('./ru.ts'),
  }));
  return download(load);
}
