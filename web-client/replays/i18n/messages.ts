import { download } from '../../kit/download.ts';
import { loadCatalogue } from '../../kit/language.ts';

type Catalogue = typeof import('./en.ts');

/** The messages of the replay and records pages. They are a separate catalogue, so that a room does not load them. */
export let replayMessages: Catalogue['replayMessages'];

/** Downloads a module that uses `replayMessages`, which is undefined until then. */
export async function loadWithText<Module>(load: () => Promise<Module>): Promise<Module> {
  ({ replayMessages } = await loadCatalogue<Catalogue>({
    en: () => import('./en.ts'),
    es: () => import('./es.ts'),
    ca: () => import('./ca.ts'),
    fr: () => import('./fr.ts'),
    pt: () => import('./pt.ts'),
    ru: () => import('./ru.ts'),
  }));
  return download(load);
}
