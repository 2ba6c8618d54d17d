import { loadCatalogue } from '../../../kit/language.ts';

type Catalogue = typeof import('./en.ts');

export let messages: Catalogue['messages'];
export let battleMessages: Catalogue['battleMessages'];
export let editorMessages: Catalogue['editorMessages'];
export let lobbyMessages: Catalogue['lobbyMessages'];
export let pickerMessages: Catalogue['pickerMessages'];
export let rescueLevelMessages: Catalogue['rescueLevelMessages'];
export let levelMessages: Readonly<Record<string, { readonly title: string; readonly idea: string }>>;

/** The messages are undefined until this has finished. */
export async function loadMessages(): Promise<void> {
  ({ messages, battleMessages, editorMessages, lobbyMessages, pickerMessages, rescueLevelMessages, levelMessages } =
    await loadCatalogue<Catalogue>({
      en: () => import('./en.ts'),
      es: () => import('./es.ts'),
      ca: () => import('./ca.ts'),
      fr: () => import('./fr.ts'),
      pt: () => import('./pt.ts'),
      ru: () => import('./ru.ts'),
    }));
}
