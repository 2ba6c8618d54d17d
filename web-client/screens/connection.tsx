/** The screens that are shown while connecting or loading, and after the session has ended. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GamePicker } from '../components/game-picker.tsx';
import { Notice } from '../components/notice.tsx';
import { errorText, messages } from '../i18n/messages.ts';
import { confirm } from '../kit/confirm.tsx';
import { loadProblem } from '../load-game.ts';
import type { PageSession } from '../room/page-session.ts';
import { go, route, urlOf } from '../route.ts';

/** After this long, the page suggests what might be wrong. */
const SLOW_CONNECT_MS = 4000;
const BIG_SCREEN_RETRY_MS = 5000;

function useIsSlow(): boolean {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_CONNECT_MS);
    return () => clearTimeout(timer);
  }, []);
  return slow;
}

export function Connecting({ session }: { session: PageSession }): JSX.Element {
  const slow = useIsSlow();
  const text = sessionErrorText(session) ?? (slow ? messages.states.unreachable : undefined);
  return (
    <Notice title={messages.states.connecting} text={text}>
      {text && <HomeButton />}
    </Notice>
  );
}

export function Loading(): JSX.Element {
  return <Notice title={messages.states.loading} text={useIsSlow() ? messages.states.stillLoading : undefined} />;
}

/** The host can choose another game, so that a broken one does not block the room. */
export function NotLoaded({ session, error }: { session: PageSession; error: Error }): JSX.Element {
  const room = session.room.value;
  const choose = (game: string): void => {
    if (room?.match) session.send({ type: 'stop' });
    session.send({ type: 'choose', game });
  };
  const stop = { title: messages.confirm.stop, action: messages.bar.stop };
  return (
    <Notice title={messages.states.notLoaded} text={loadProblem(error)}>
      {session.isHost.value && (
        <GamePicker
          chosen={room?.game}
          choose={async (game) => (!room?.match || (await confirm(stop))) && choose(game)}
        />
      )}
      <button type="button" class="primary" onClick={() => location.reload()}>
        {messages.states.retry}
      </button>
    </Notice>
  );
}

export function NoSuchRoom(): JSX.Element {
  return (
    <Notice title={messages.states.noSuchRoom} text={messages.states.noSuchRoomHint}>
      <HomeButton />
    </Notice>
  );
}

export function Ended({ session }: { session: PageSession }): JSX.Element {
  const { states } = messages;
  const code = session.error.value?.code ?? '';
  // Nobody is at a big screen to press the button when the host lets it in.
  const retries = session.route.tv && code !== 'no-such-room' && code !== 'replaced';
  useEffect(() => {
    const timer = retries ? setTimeout(() => session.open(), BIG_SCREEN_RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [session, retries]);
  if (code === 'no-such-room') return <NoSuchRoom />;
  const titles: Readonly<Record<string, string>> = {
    replaced: states.replaced,
    'room-full': states.full,
    'room-locked': states.locked,
  };
  return (
    <Notice title={titles[code] ?? states.shutOut} text={sessionErrorText(session)}>
      <button type="button" class="primary" onClick={() => session.open()}>
        {code === 'replaced' ? states.playHere : states.retry}
      </button>
      <HomeButton />
    </Notice>
  );
}

/** A big screen's home is the page that asks for a code, which a remote can work. */
function HomeButton(): JSX.Element {
  return (
    <button type="button" onClick={() => (route.peek()?.tv ? location.assign(urlOf('tv').href) : go(null))}>
      {route.value?.tv ? messages.tv.another : messages.states.home}
    </button>
  );
}

function sessionErrorText({ error }: PageSession): string | undefined {
  return error.value ? errorText(error.value) : undefined;
}
