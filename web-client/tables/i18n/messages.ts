import { download } from '../../kit/download.ts';
import { loadCatalogue } from '../../kit/language.ts';

type Catalogue = typeof import('./en.ts');

/** The messages of a round of several tables. They are a separate catalogue, so that a single table does not load them. */
export let tableMessages: Catalogue['tableMessages'];

/** Downloads a module that uses `tableMessages`, which is undefined until then. */
export async function loadWithText<Module>(load: () => Promise<Module>): Promise<Module> {
  const loading = loadCatalogue<Catalogue>({
    en: () => import('./en.ts'),
    es: () => import('./es.ts'),
    ca: () => import('./ca.ts'),
    fr: () => import('./fr.ts'),
    pt: () => import('./pt.ts'),
    ru: () => import('./ru.ts'),
  });
  const [catalogue, module] = await Promise.all([loading, download(load)]);
  ({ tableMessages } = catalogue);
  return module;
}
