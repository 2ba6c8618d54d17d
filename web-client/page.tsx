import { type JSX, render } from 'preact';
import { dropDoubleTaps } from './double-tap.ts';
import { download } from './kit/download.ts';
import { language } from './kit/language.ts';
import { loadWithText } from './replays/i18n/messages.ts';
import { ownPath, route } from './route.ts';
import { Home } from './screens/home.tsx';
import { RoomPage } from './screens/room-page.tsx';

function Page(): JSX.Element {
  const now = route.value;
  return now ? <RoomPage key={now.code} route={now} /> : <Home />;
}

export function showPage(root: HTMLElement): void {
  document.documentElement.lang = language;
  dropDoubleTaps();
  // These pages are reached by plain links, and load on demand to keep the main bundle small.
  const [place, id] = ownPath().split('/');
  if (place === 'replay')
    void loadWithText(() => import('./replays/replay-page.tsx')).then(({ ReplayPage }) =>
      render(<ReplayPage id={id} />, root),
    );
  else if (place === 'records')
    void loadWithText(() => import('./replays/records-page.tsx')).then(({ RecordsPage }) =>
      render(<RecordsPage />, root),
    );
  else if (place === 'me' || place === 'season')
    void download(() => import('./profile/show-page.tsx')).then(({ showPage }) => showPage(root, place, id));
  else if (place === 'tournament') void download(() => import('./tournament/open.ts')).then(({ open }) => open(root));
  else if (place?.toLowerCase() === 'tv')
    void download(() => import('./tv/code-page.tsx')).then(({ CodePage }) => render(<CodePage />, root));
  else render(<Page />, root);
  if (route.value?.tv) void download(() => import('./tv/remote.tsx')).then(({ followRemote }) => followRemote());
}
