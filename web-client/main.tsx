import { type JSX, render } from 'preact';
import { language } from './kit/language.ts';
import { route } from './route.ts';
import { Home } from './screens/home.tsx';
import { RoomPage } from './screens/room-page.tsx';

function Page(): JSX.Element {
  const now = route.value;
  return now ? <RoomPage key={now.code} route={now} /> : <Home />;
}

document.documentElement.lang = language;
render(<Page />, document.getElementById('page') as HTMLElement);
