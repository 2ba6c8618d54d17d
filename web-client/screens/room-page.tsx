import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ReactionMessage } from '../../shared/protocol.ts';
import { isCode } from '../../shared/room-code.ts';
import { Toast } from '../components/toast.tsx';
import { cancelQuestion } from '../kit/confirm.tsx';
import { lazy } from '../kit/lazy.tsx';
import { readSetting, writeSetting } from '../kit/storage.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { useRootClass } from '../kit/use-root-class.ts';
import { loadGame } from '../load-game.ts';
import { ownName } from '../own-name.ts';
import { loadWithPartyText } from '../party/i18n/messages.ts';
import { PageSession } from '../room/page-session.ts';
import { playNow } from '../room/play-now.ts';
import { sceneOf } from '../room/scene.ts';
import { useProfile } from '../room/use-profile.ts';
import type { RoomRoute } from '../route.ts';
import { loadWithText } from '../tables/i18n/messages.ts';
import { Connecting, Ended, Loading, NoSuchRoom, NotLoaded } from './connection.tsx';
import { Join } from './join.tsx';
import { Match } from './match.tsx';
import type { ScreenProps, Show } from './screen-props.ts';

const EARLY_REACTIONS = 8;

/** Asks for a name first, unless the home page has just asked or this device has been in the room. */
export function RoomPage({ route }: { route: RoomRoute }): JSX.Element {
  const { code, tv, fromLink } = route;
  const [named, setNamed] = useState(tv || !fromLink || readSetting(`token:${code}`) !== undefined);
  useRootClass('big-screen', tv);
  if (!isCode(code)) return <NoSuchRoom />;
  // The server marks the page of a room that it could not find, and the socket will say why.
  const unknown = document.querySelector('meta[name=unknown-room]');
  return named || unknown ? <Room route={route} /> : <Join code={code} join={() => setNamed(true)} />;
}

/** Opens the session, and picks the screen for its state. */
function Room({ route }: { route: RoomRoute }): JSX.Element {
  const [session] = useState(() => new PageSession(route));
  useEffect(() => {
    if (!session.route.tv) writeSetting('name', ownName());
    session.open();
    return () => session.close();
  }, [session]);
  useProfile(session);

  // What shows reactions is downloaded when the first one comes, and is handed those that came meanwhile.
  const [early, setEarly] = useState<readonly ReactionMessage[]>([]);
  useEffect(
    () =>
      session.listen((heard) => {
        if (heard.type === 'reaction') setEarly((kept) => (kept.length < EARLY_REACTIONS ? [...kept, heard] : kept));
      }),
    [session],
  );

  const room = session.room.value;
  const game = useLoaded(room?.game, loadGame);
  const show = useLoaded(route.tv ? 'show' : undefined, loadShow);
  useEffect(() => (show instanceof Error ? undefined : show?.keepAwake()), [show]);
  const requested = useLoaded(room ? route.opening?.game : undefined, loadGame);
  useEffect(() => {
    const { opening } = session.route;
    if (!requested || !opening) return;
    if (opening.atOnce && !(requested instanceof Error)) playNow(session, requested);
    else if (opening.game !== session.room.peek()?.game) session.send({ type: 'choose', game: opening.game });
  }, [session, requested]);

  const shown = useRef<ScreenProps>(null);
  // "Play now" skips the lobby, unless something goes wrong on the way.
  const starting = useRef(route.opening?.atOnce);
  const refused = session.error.value || session.optionErrors.all.value.length > 0;
  if (room?.match || refused || requested instanceof Error || session.status.value === 'reconnecting')
    starting.current = false;

  if (session.status.value === 'ended') return <Ended session={session} />;
  if (!room) return <Connecting session={session} />;
  if (game instanceof Error) return <NotLoaded session={session} error={game} />;
  if (show instanceof Error) return <NotLoaded session={session} error={show} />;
  // Keep the previous lobby while another game loads, so that nobody loses the focus or half-typed text.
  if (game && (show || !route.tv)) shown.current = { session, room, game, show };
  const props = shown.current;
  if (!props || starting.current || (!game && (props.room.match || room.match))) return <Loading />;
  return (
    <>
      <Screen {...props} />
      {show && <show.MusicButton {...props} />}
      {early.length > 0 && <Reactions session={session} early={early} />}
      <Toast session={session} refusals={props.game.client.words.refusals} />
    </>
  );
}

const Reactions = lazy(async () => (await import('../party/reactions.tsx')).Reactions);

const loadShow = (): Promise<Show> => loadWithPartyText(() => import('../show/show.ts'));

const loadLobby = (): Promise<typeof import('./between-matches.tsx')> =>
  loadWithPartyText(() => import('./between-matches.tsx'));

const loadTables = (): Promise<typeof import('../tables/round-screen.tsx')> =>
  loadWithText(() => import('../tables/round-screen.tsx'));

function Screen(props: ScreenProps): JSX.Element {
  const { session, room } = props;
  const { match, phase, round, settings, members } = room;
  // "Play now" has no lobby, so that and the cards are downloaded only when a match is not being played.
  const isNeeded = useRef(false);
  isNeeded.current ||= !match || phase === 'over' || !!room.card;
  const lobby = useLoaded(isNeeded.current ? 'lobby' : undefined, loadLobby);
  // Another player may open a second table at any moment, so these screens are fetched ahead.
  const hasCompany = members.filter(({ role }) => role === 'player').length > 1;
  const tables = useLoaded(round || (settings.tables && hasCompany) ? 'tables' : undefined, loadTables);
  // A question is about what was on screen when it was asked.
  useLayoutEffect(() => cancelQuestion, [sceneOf(room, session.me.value)]);
  if (round && !room.lobby) {
    if (tables instanceof Error) return <NotLoaded session={session} error={tables} />;
    return tables ? <tables.RoundScreen {...props} round={round} /> : <Loading />;
  }
  if (match && phase !== 'over' && !room.card) return <Match key={match.number} {...props} />;
  if (lobby instanceof Error) return <NotLoaded session={session} error={lobby} />;
  if (match) {
    const card =
      lobby && (room.card ? <lobby.BriefingCard {...props} card={room.card} /> : <lobby.Result {...props} />);
    return <Match key={match.number} {...props} card={card} />;
  }
  return lobby ? <lobby.BetweenMatches {...props} /> : <Loading />;
}
