/** The screens of someone who is not in the room: not yet, or no longer. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Notice } from '../parts/notice.tsx';
import type { Visit } from '../room/visit.ts';
import { go } from '../route.ts';
import { wordError, words } from '../words/words.ts';

/** How long connecting may take before the page says what might be wrong. */
const PATIENCE_MS = 4000;

export function Connecting({ visit }: { visit: Visit }): JSX.Element {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const text = errorText(visit) ?? (slow ? words.states.unreachable : undefined);
  return (
    <Notice title={words.states.connecting} text={text}>
      {text && <HomeButton />}
    </Notice>
  );
}

export function Ended({ visit }: { visit: Visit }): JSX.Element {
  const { states } = words;
  const code = visit.error.value?.code ?? '';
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
    <Notice title={titles[code] ?? states.shutOut} text={errorText(visit)}>
      <button type="button" class="primary" onClick={() => visit.open()}>
        {code === 'replaced' ? states.playHere : states.retry}
      </button>
      <HomeButton />
    </Notice>
  );
}

function HomeButton(): JSX.Element {
  return (
    <button type="button" onClick={() => go(null)}>
      {words.states.home}
    </button>
  );
}

function errorText({ error }: Visit): string | undefined {
  return error.value ? wordError(error.value) : undefined;
}
