/** The screens that are shown while connecting, and after the session has ended. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Notice } from '../components/notice.tsx';
import { errorText, messages } from '../i18n/messages.ts';
import type { PageSession } from '../room/page-session.ts';
import { go } from '../route.ts';

/** After this long, the page suggests what might be wrong. */
const SLOW_CONNECT_MS = 4000;

export function Connecting({ session }: { session: PageSession }): JSX.Element {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_CONNECT_MS);
    return () => clearTimeout(timer);
  }, []);
  const text = sessionErrorText(session) ?? (slow ? messages.states.unreachable : undefined);
  return (
    <Notice title={messages.states.connecting} text={text}>
      {text && <HomeButton />}
    </Notice>
  );
}

export function Ended({ session }: { session: PageSession }): JSX.Element {
  const { states } = messages;
  const code = session.error.value?.code ?? '';
  if (code === 'no-such-room') {
    return (
      <Notice title={states.noSuchRoom} text={states.noSuchRoomHint}>
        <HomeButton />
      </Notice>
    );
  }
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

function HomeButton(): JSX.Element {
  return (
    <button type="button" onClick={() => go(null)}>
      {messages.states.home}
    </button>
  );
}

function sessionErrorText({ error }: PageSession): string | undefined {
  return error.value ? errorText(error.value) : undefined;
}
