import { loadCatalogue } from '../../../../kit/language.ts';
import { refusals } from '../messages.ts';

type Catalogue = typeof import('./en.ts');

/** The text of the lobby and of dialogs. It is a separate catalogue, so that "Play now" does not load it. */
export let lobbyMessages: Catalogue['lobbyMessages'];

/** `lobbyMessages` is undefined until this has finished. */
export async function loadLobbyText(): Promise<void> {
  ({ lobbyMessages } = await loadCatalogue<Catalogue>({
    en: () => import('./en.ts'),
    es: () => import('./es.ts'),
    ca: () => import('./ca.ts'),
    fr: () => import('./fr.ts'),
    pt: () => import('./pt.ts'),
    ru: () => import('./ru.ts'),
  }));
  Object.assign(refusals, lobbyMessages.refusals);
}
