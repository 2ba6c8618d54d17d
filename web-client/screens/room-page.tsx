import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Notice } from '../components/notice.tsx';
import { Toast } from '../components/toast.tsx';
import { messages } from '../i18n/messages.ts';
import { cancelQuestion } from '../kit/confirm.tsx';
import { useLoaded } from '../kit/use-loaded.ts';
import { loadGame } from '../load-game.ts';
import { Podium } from '../party/podium.tsx';
import { Poll } from '../party/poll.tsx';
import { Reactions } from '../party/reactions.tsx';
import { keepAwake } from '../party/wake-lock.ts';
import { PageSession } from '../room/page-session.ts';
import { playNow } from '../room/play-now.ts';
import type { RoomRoute } from '../route.ts';
import { Connecting, Ended } from './connection.tsx';
import { Lobby } from './lobby.tsx';
import { Match } from './match.tsx';
import type { ScreenProps } from './screen-props.ts';

/** Opens the session, and picks the screen for its state. */
export function RoomPage({ route }: { route: RoomRoute }): JSX.Element {
  const [session] = useState(() => new PageSession(route));
  useEffect(() => {
    session.open();
    return () => session.close();
  }, [session]);

  useEffect(() => (route.tv ? keepAwake() : undefined), [route.tv]);

  const room = session.room.value;
  const game = useLoaded(room?.game, loadGame);
  const requested = useLoaded(room ? route.opening?.game : undefined, loadGame);
  useEffect(() => {
    if (!requested || requested instanceof Error) return;
    if (session.route.opening?.atOnce) playNow(session, requested);
    else if (requested.id !== session.room.peek()?.game) session.send({ type: 'choose', game: requested.id });
  }, [session, requested]);

  const shown = useRef<ScreenProps>(null);

  if (session.status.value === 'ended') return <Ended session={session} />;
  if (!room) return <Connecting session={session} />;
  if (game instanceof Error) {
    return (
      <Notice title={messages.states.notLoaded} text={messages.states.unreachable}>
        <button type="button" class="primary" onClick={() => location.reload()}>
          {messages.states.retry}
        </button>
      </Notice>
    );
  }
  // Keep the previous lobby while another game loads, so that nobody loses the focus or half-typed text.
  if (game) shown.current = { session, room, game };
  const props = shown.current;
  if (!props || (!game && props.room.match)) return <Notice title={messages.states.loading} />;
  return (
    <>
      <Screen {...props} />
      <Reactions session={session} />
      <Toast session={session} refusals={props.game.client.words.refusals} />
    </>
  );
}

function Screen(props: ScreenProps): JSX.Element {
  const { match, poll, night, game, phase } = props.room;
  // A question is about what was on screen when it was asked.
  useLayoutEffect(() => cancelQuestion, [game, match?.number, phase === 'over']);
  if (match) return <Match key={match.number} {...props} />;
  if (poll) return <Poll {...props} poll={poll} />;
  return night?.awards ? <Podium {...props} night={night} /> : <Lobby {...props} />;
}
