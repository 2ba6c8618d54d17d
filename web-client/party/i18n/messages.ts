import { signal } from '@preact/signals';
import { download } from '../../kit/download.ts';
import { loadCatalogue } from '../../kit/language.ts';

type Catalogue = typeof import('./en.ts');

/** The messages of the screens between rounds. They are a separate catalogue, so that "Play now" does not load them. */
export let partyMessages: Catalogue['partyMessages'];

export const hasPartyText = signal(false);

export async function loadPartyText(): Promise<void> {
  ({ partyMessages } = await loadCatalogue<Catalogue>({
    en: () => import('./en.ts'),
    es: () => import('./es.ts'),
    ca: () => import('./ca.ts'),
    fr: () => import('./fr.ts'),
    pt: () => import('./pt.ts'),
    ru: () => import('./ru.ts'),
  }));
  hasPartyText.value = true;
}

/** Downloads a module that uses `partyMessages`, which is undefined until then. */
export async function loadWithPartyText<Module>(load: () => Promise<Module>): Promise<Module> {
  const [loaded] = await Promise.all([download(load), loadPartyText()]);
  return loaded;
}
