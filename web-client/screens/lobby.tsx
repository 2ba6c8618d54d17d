import type { ComponentChildren, JSX } from 'preact';
import { serverInfo } from '../api.ts';
import { Chat } from '../components/chat.tsx';
import { GuardedMount } from '../components/game-mount.tsx';
import { GamePicker } from '../components/game-picker.tsx';
import { Heading } from '../components/heading.tsx';
import { LeaveButton } from '../components/leave-button.tsx';
import { Logo } from '../components/logo.tsx';
import { MatchHistory } from '../components/match-history.tsx';
import { OptionsForm } from '../components/options-form.tsx';
import { LanguageSelect } from '../components/preferences.tsx';
import { SeatList } from '../components/seat-list.tsx';
import { messages } from '../i18n/messages.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { Crowd } from '../party/crowd.tsx';
import { Fit } from '../party/fit.tsx';
import { FormatNote } from '../party/format.tsx';
import { HostTools } from '../party/host-tools.tsx';
import { OwnName } from '../party/own-name.tsx';
import { OwnPlace } from '../party/own-place.tsx';
import { guestsOf, isSeatlessHost } from '../party/players.ts';
import { ProfileLinks } from '../party/profile-links.tsx';
import { Invitation } from '../party/room-code.tsx';
import { ScoreList } from '../party/score-list.tsx';
import { StartBar } from '../party/start-bar.tsx';
import { Teams } from '../party/teams.tsx';
import { useNarrow } from '../party/use-narrow.ts';
import { SaveResults } from '../results/save-button.tsx';
import { deskOf } from '../room/desk.ts';
import { urlOf } from '../route.ts';
import { WalkButton } from '../show/yard/walk-button.tsx';
import type { ScreenProps } from './screen-props.ts';

/** With more people than this, the big screen gives the game's preview over to their figures. */
const MAX_BESIDE_PREVIEW = 16;

export function Lobby(props: ScreenProps): JSX.Element {
  return props.session.route.tv ? <BigScreenLobby {...props} /> : <OwnLobby {...props} />;
}

function OwnLobby(props: ScreenProps): JSX.Element {
  const { session, room, game } = props;
  const isHost = session.isHost.value;
  const me = room.members.find(({ id }) => id === session.me.value);
  const { hideCode, chat, hostPlays } = room.settings;
  const isNarrow = useNarrow();
  const picker = isHost && <GamePicker chosen={game.id} choose={(id) => session.send({ type: 'choose', game: id })} />;
  return (
    <div class="lobby" data-host={isHost} data-aside={chat || isHost || !hideCode}>
      <header class="bar">
        <Brand />
        {(isHost || !hideCode) && (
          <a class="hint with-keyboard" href={urlOf(`r/${room.code}/tv`).href} target="_blank" rel="noreferrer">
            {messages.invite.bigScreen}
          </a>
        )}
        <LeaveButton session={session} />
      </header>
      <main>
        <Title {...props} />
        <Invitation {...props} />
        {/* In one column the game's panel is below the people, teams and scores, which may fill several screens. */}
        {isNarrow && picker}
        <div class="people stack">
          <OwnName {...props} />
          <WalkButton {...props} />
          <FormatNote room={room} />
          {room.lobby?.tables ? (
            <Crowd {...props} />
          ) : (
            <>
              {me && (me.sittingOut || isSeatlessHost(room, me)) && <OwnPlace {...props} />}
              <SeatList session={session} room={room} client={game.client} />
            </>
          )}
          <Teams {...props} />
          {isHost && !hostPlays && <SaveResults session={session} room={room} />}
          <ScoreList room={room} me={session.me.value} />
          <MatchHistory {...props} />
          {isHost && <HostTools {...props} />}
          <ProfileLinks isHost={isHost} />
        </div>
        <section class="game panel stack">
          {!isNarrow && picker}
          <GameTitle {...props} />
          <Preview {...props} />
          <OptionsForm key={`${game.id} options`} session={session} game={game} room={room} />
        </section>
        <Chat {...props} />
      </main>
      <StartBar {...props} />
    </div>
  );
}

function BigScreenLobby(props: ScreenProps): JSX.Element {
  const { room, show } = props;
  const hasScores = Boolean(room.night?.scores.length);
  const isWide = guestsOf(room).length > MAX_BESIDE_PREVIEW || hasScores || Boolean(room.teams);
  return (
    <div class="lobby tv" data-wide={isWide} data-aside={!room.settings.hideCode}>
      <header class="bar">
        <Brand>
          <FormatNote room={room} />
        </Brand>
      </header>
      <main>
        <Title {...props} />
        <Invitation {...props} />
        <div class="people with-yard">
          {show && <show.Yard {...props} />}
          {hasScores && (
            <Fit maxRem={1.5}>
              <ScoreList room={room} />
            </Fit>
          )}
        </div>
        <section class="game panel stack">
          {isWide && <Picture {...props} />}
          <GameTitle {...props} />
          {!isWide && <Preview {...props} />}
        </section>
        <StartBar {...props} />
      </main>
    </div>
  );
}

function Brand({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <>
      <Logo />
      <span class="display brand">{messages.title}</span>
      {children}
      <LanguageSelect />
    </>
  );
}

function Title({ room: { settings, code } }: ScreenProps): JSX.Element {
  return <Heading visuallyHidden>{settings.hideCode ? messages.bar.menu : messages.lobby.heading(code)}</Heading>;
}

function GameTitle({ game }: ScreenProps): JSX.Element {
  return (
    <header aria-live="polite">
      <h2>{game.title}</h2>
      <p class="muted">{game.client.words.blurb}</p>
    </header>
  );
}

function Picture({ game }: ScreenProps): JSX.Element | null {
  const info = useLoaded('games', serverInfo);
  const picture = info instanceof Error ? undefined : info?.games.find(({ id }) => id === game.id)?.picture;
  return picture ? <img class="game-picture" src={urlOf(picture).href} alt="" /> : null;
}

function Preview({ session, room, game }: ScreenProps): JSX.Element {
  return (
    <GuardedMount
      key={game.id}
      class="preview"
      mount={(element) => game.client.mountLobby(element, deskOf(session, game, room))}
    />
  );
}
