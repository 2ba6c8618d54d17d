import { type JSX, render } from 'preact';
import { dropDoubleTaps } from './double-tap.ts';
import { download } from './kit/download.ts';
import { language } from './kit/language.ts';
import { ownPath, route } from './route.ts';
import { Home } from './screens/home.tsx';
import { RoomPage } from './screens/room-page.tsx';

function Page(): JSX.Element {
  const now = route.value;
  return now ? <RoomPage key={now.code} route={now} /> : <Home />;
}

document.documentElement.lang = language;
dropDoubleTaps();
const root = document.getElementById('page') as HTMLElement;
// The replay and records pages are reached by plain links, and load on demand to keep the main bundle small.
const [place, id] = ownPath().split('/');
if (place === 'replay')
  void download(() => import('./replays/replay-page.tsx')).then(({ ReplayPage }) =>
    render(<ReplayPage id={id} />, root),
  );
else if (place === 'records')
  void download(() => import('./replays/records-page.tsx')).then(({ RecordsPage }) => render(<RecordsPage />, root));
else render(<Page />, root);
