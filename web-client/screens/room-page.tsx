import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { loadGame } from '../api.ts';
import { Podium } from '../evening/podium.tsx';
import { Poll } from '../evening/poll.tsx';
import { Reactions } from '../evening/reactions.tsx';
import { keepAwake } from '../evening/wake-lock.ts';
import { Notice } from '../parts/notice.tsx';
import { Toast } from '../parts/toast.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { playNow } from '../room/play-now.ts';
import { Visit } from '../room/visit.ts';
import type { RoomRoute } from '../route.ts';
import { words } from '../words/words.ts';
import { Lobby } from './lobby.tsx';
import { Match } from './match.tsx';
import type { ScreenProps } from './screen-props.ts';
import { Connecting, Ended } from './states.tsx';

/** Picks the screen for the state that the visit is in. */
export function RoomPage({ route }: { route: RoomRoute }): JSX.Element {
  const [visit] = useState(() => new Visit(route));
  useEffect(() => {
    visit.open();
    return () => visit.close();
  }, [visit]);

  useEffect(() => (route.tv ? keepAwake() : undefined), [route.tv]);

  const room = visit.room.value;
  const game = useLoaded(room?.game, loadGame);
  const wanted = useLoaded(room ? route.opening?.game : undefined, loadGame);
  useEffect(() => {
    if (!wanted || wanted instanceof Error) return;
    if (visit.route.opening?.atOnce) playNow(visit, wanted);
    else if (wanted.id !== visit.room.peek()?.game) visit.send({ type: 'choose', game: wanted.id });
  }, [visit, wanted]);

  const shown = useRef<ScreenProps>(null);

  if (visit.status.value === 'ended') return <Ended visit={visit} />;
  if (!room) return <Connecting visit={visit} />;
  if (game instanceof Error) {
    return (
      <Notice title={words.states.notLoaded} text={words.states.unreachable}>
        <button type="button" class="primary" onClick={() => location.reload()}>
          {words.states.retry}
        </button>
      </Notice>
    );
  }
  // The lobby stays up while another game loads, so that nobody loses the focus or a half-typed line.
  if (game) shown.current = { visit, room, game };
  const props = shown.current;
  if (!props || (!game && props.room.match)) return <Notice title={words.states.loading} />;
  return (
    <>
      <Screen {...props} />
      <Reactions visit={visit} />
      <Toast visit={visit} refusals={props.game.client.words.refusals} />
    </>
  );
}

function Screen(props: ScreenProps): JSX.Element {
  const { match, poll, night } = props.room;
  if (match) return <Match key={match.number} {...props} />;
  if (poll) return <Poll {...props} poll={poll} />;
  return night?.awards ? <Podium {...props} night={night} /> : <Lobby {...props} />;
}
