import type { JSX } from 'preact';
import { UnlessHostAway } from '../components/absences.tsx';
import { Chat } from '../components/chat.tsx';
import { GuardedMount } from '../components/game-mount.tsx';
import { GamePicker } from '../components/game-picker.tsx';
import { Heading } from '../components/heading.tsx';
import { Invite } from '../components/invite.tsx';
import { LeaveButton } from '../components/leave-button.tsx';
import { Logo } from '../components/logo.tsx';
import { MatchHistory } from '../components/match-history.tsx';
import { NameField } from '../components/name-field.tsx';
import { OptionsForm } from '../components/options-form.tsx';
import { LanguageSelect } from '../components/preferences.tsx';
import { isCrowded, SeatList } from '../components/seat-list.tsx';
import { messages } from '../i18n/messages.ts';
import { confirm } from '../kit/confirm.tsx';
import { HostTools } from '../party/host-tools.tsx';
import { Scoreboard } from '../party/scoreboard.tsx';
import { deskOf } from '../room/table.ts';
import { urlOf } from '../route.ts';
import type { ScreenProps } from './screen-props.ts';

export function Lobby(props: ScreenProps): JSX.Element {
  const { session, room, game } = props;
  const { client } = game;
  const { tv } = session.route;
  const me = room.members.find(({ id }) => id === session.me.value);
  return (
    <div class={tv ? 'lobby tv' : 'lobby'} data-host={session.isHost.value}>
      <header class="bar">
        <Logo />
        <span class="display brand">{messages.title}</span>
        <LanguageSelect />
        {!tv && (
          <>
            <a class="hint with-keyboard" href={urlOf(`r/${room.code}/tv`).href} target="_blank" rel="noreferrer">
              {messages.invite.bigScreen}
            </a>
            <LeaveButton session={session} />
          </>
        )}
      </header>
      <main>
        <Heading visuallyHidden>{messages.lobby.heading(room.code)}</Heading>
        <Invite room={room} />
        <div class="people stack" data-packed={isCrowded(room) && Boolean(room.night?.scores.length)}>
          {!tv && <NameField assignedName={me?.name} onName={(name) => session.rename(name)} />}
          <SeatList session={session} room={room} client={client} />
          <Scoreboard room={room} />
          {!tv && <MatchHistory code={room.code} />}
          {session.isHost.value && <HostTools session={session} room={room} />}
          {tv && room.members.every(({ role }) => role === 'display') && (
            <p class="muted nobody-yet">{messages.party.nobodyYet}</p>
          )}
        </div>
        <section class="game panel stack">
          {session.isHost.value && (
            <GamePicker chosen={game.id} choose={(id) => session.send({ type: 'choose', game: id })} />
          )}
          <header aria-live="polite">
            <h2>{game.title}</h2>
            <p class="muted">{client.words.blurb}</p>
          </header>
          <GuardedMount
            key={game.id}
            class="preview"
            mount={(element) => client.mountLobby(element, deskOf(session, game))}
          />
          {!tv && <OptionsForm key={`${game.id} options`} session={session} game={game} options={room.options} />}
        </section>
        {!tv && <Chat session={session} />}
        <Start {...props} />
      </main>
    </div>
  );
}

function Start({ session, room }: ScreenProps): JSX.Element {
  const host = room.members.find(({ id }) => id === room.host);
  const start = async (): Promise<void> => {
    const unused = document.querySelector('.lobby [data-unused]');
    if (!unused || (await confirm({ title: messages.confirm.unused, action: messages.lobby.start })))
      session.send({ type: 'start' });
  };
  return (
    <div class="start">
      {session.isHost.value ? (
        <button type="button" class="primary" onClick={start}>
          {messages.lobby.start}
        </button>
      ) : (
        <p class="panel display" role="status">
          <UnlessHostAway session={session} room={room}>
            {host
              ? messages.lobby.waitingFor(host.name)
              : room.settings.party
                ? messages.party.firstIsHost
                : messages.lobby.waitingForHost}
          </UnlessHostAway>
        </p>
      )}
    </div>
  );
}
