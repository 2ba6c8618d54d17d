import type { JSX } from 'preact';
import { HostTools } from '../evening/host-tools.tsx';
import { Scoreboard } from '../evening/scoreboard.tsx';
import { Chat } from '../parts/chat.tsx';
import { GamePicker } from '../parts/game-picker.tsx';
import { Heading } from '../parts/heading.tsx';
import { History } from '../parts/history.tsx';
import { Invite } from '../parts/invite.tsx';
import { LeaveButton } from '../parts/leave-button.tsx';
import { Logo } from '../parts/logo.tsx';
import { Mounted } from '../parts/mounted.tsx';
import { NameField } from '../parts/name-field.tsx';
import { OptionsForm } from '../parts/options-form.tsx';
import { LanguageChoice } from '../parts/preferences.tsx';
import { SeatList } from '../parts/seat-list.tsx';
import { deskOf } from '../room/table.ts';
import { urlOf } from '../route.ts';
import { words } from '../words/words.ts';
import type { ScreenProps } from './screen-props.ts';

export function Lobby(props: ScreenProps): JSX.Element {
  const { visit, room, game } = props;
  const { client } = game;
  const { tv } = visit.route;
  const me = room.members.find(({ id }) => id === visit.me.value);
  return (
    <div class={tv ? 'lobby tv' : 'lobby'} data-host={visit.isHost.value}>
      <header class="bar">
        <Logo />
        <span class="display brand">{words.title}</span>
        <LanguageChoice />
        {!tv && (
          <>
            <a class="hint with-keyboard" href={urlOf(`r/${room.code}/tv`).href} target="_blank" rel="noreferrer">
              {words.invite.bigScreen}
            </a>
            <LeaveButton visit={visit} />
          </>
        )}
      </header>
      <main>
        <Heading unseen>{words.lobby.heading(room.code)}</Heading>
        <Invite room={room} />
        <div class="people stack">
          {!tv && <NameField given={me?.name} onName={(name) => visit.rename(name)} />}
          <SeatList visit={visit} room={room} client={client} />
          <Scoreboard room={room} />
          {!tv && <History code={room.code} />}
          {visit.isHost.value && <HostTools visit={visit} room={room} />}
          {tv && room.members.every(({ role }) => role === 'display') && (
            <p class="muted nobody-yet">{words.evening.nobodyYet}</p>
          )}
        </div>
        <section class="game panel stack">
          {visit.isHost.value && (
            <GamePicker chosen={game.id} choose={(id) => visit.send({ type: 'choose', game: id })} />
          )}
          <header aria-live="polite">
            <h2>{game.title}</h2>
            <p class="muted">{client.words.blurb}</p>
          </header>
          <Mounted
            key={game.id}
            class="preview"
            mount={(element) => client.mountLobby(element, deskOf(visit, game.id, client.words))}
          />
          {!tv && <OptionsForm key={`${game.id} options`} visit={visit} game={game} options={room.options} />}
        </section>
        {!tv && <Chat visit={visit} />}
        <Start {...props} />
      </main>
    </div>
  );
}

function Start({ visit, room }: ScreenProps): JSX.Element {
  const host = room.members.find(({ id }) => id === room.host);
  return (
    <div class="start">
      {visit.isHost.value ? (
        <button type="button" class="primary" onClick={() => visit.send({ type: 'start' })}>
          {words.lobby.start}
        </button>
      ) : (
        <p class="panel display" role="status">
          {host
            ? words.lobby.waitingFor(host.name)
            : room.settings.party
              ? words.evening.firstIsHost
              : words.lobby.waitingForHost}
        </p>
      )}
    </div>
  );
}
