import { render } from 'preact';
import { loadWithPartyText } from '../party/i18n/messages.ts';
import { loadWithText } from '../replays/i18n/messages.ts';
import { loadWithProfileText } from './i18n/messages.ts';

/** Shows a device's profile or a season. Both have parts of the records page and of a party's screens, and so need their text. */
export async function showPage(root: HTMLElement, place: 'me' | 'season', id = ''): Promise<void> {
  const load = <Module,>(page: () => Promise<Module>): Promise<Module> =>
    loadWithPartyText(() => loadWithText(() => loadWithProfileText(page)));
  if (place === 'me') {
    const { ProfilePage } = await load(() => import('./profile-page.tsx'));
    render(<ProfilePage />, root);
  } else {
    const { SeasonPage } = await load(() => import('../seasons/season-page.tsx'));
    render(<SeasonPage id={id} />, root);
  }
}
