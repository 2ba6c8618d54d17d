import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CODE_LENGTH, tidyCode } from '../../shared/room-code.ts';
import { createRoom, serverInfo } from '../api.ts';
import { GamePicker } from '../components/game-picker.tsx';
import { Heading } from '../components/heading.tsx';
import { Logo } from '../components/logo.tsx';
import { NameField } from '../components/name-field.tsx';
import { LanguageSelect } from '../components/preferences.tsx';
import { errorText, messages } from '../i18n/messages.ts';
import { lazy } from '../kit/lazy.tsx';
import { readSetting } from '../kit/storage.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { OpenRooms } from '../party/open-rooms.tsx';
import { go, urlOf } from '../route.ts';

/** Only a device that has been in a room has a look, and needs this. */
const OwnRooms = lazy(async () => (await import('../profile/own-rooms.tsx')).OwnRooms);

export function Home(): JSX.Element {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const [game, setGame] = useState<string>();
  const [code, setCode] = useState('');
  const [password, setPassword] = useState('');
  const server = useLoaded('server', serverInfo);

  const create = async (atOnce: boolean): Promise<void> => {
    setBusy(true);
    try {
      const [made, { games }] = await Promise.all([createRoom(password), serverInfo()]);
      if (typeof made === 'string')
        go({ code: made, tv: false, opening: { game: game ?? games[0]?.id ?? '', atOnce } });
      else setProblem(errorText(made));
    } catch {
      setProblem(messages.states.unreachable);
    }
    setBusy(false);
  };
  const join = (event: Event): void => {
    event.preventDefault();
    go({ code: tidyCode(code), tv: false });
  };

  return (
    <main class="home">
      <header>
        <Logo />
        <Heading>{messages.title}</Heading>
        <p class="muted">{messages.home.tagline}</p>
      </header>
      <LanguageSelect />
      <div class="panel stack">
        <NameField />
        <OpenRooms />
        {readSetting('look') && <OwnRooms />}
        <GamePicker chosen={game} choose={setGame} />
        {!(server instanceof Error) && server?.password && (
          <label class="field">
            <span>{messages.home.password}</span>
            <input
              type="password"
              autoComplete="current-password"
              value={password}
              onInput={({ currentTarget }) => setPassword(currentTarget.value)}
            />
          </label>
        )}
        <div class="choices">
          <button type="button" class="primary" disabled={busy} onClick={() => create(true)}>
            {messages.home.playNow}
          </button>
          <button type="button" disabled={busy} onClick={() => create(false)}>
            {messages.home.create}
          </button>
          <p class="hint muted">{messages.home.playNowHint}</p>
          <p class="hint muted">{messages.home.createHint}</p>
        </div>
        <form class="join" onSubmit={join}>
          <label class="field">
            <span>{messages.home.code}</span>
            <input
              class="display"
              value={code}
              placeholder="····"
              autoCapitalize="characters"
              autoComplete="off"
              spellcheck={false}
              onInput={({ currentTarget }) => setCode(currentTarget.value)}
            />
          </label>
          <button type="submit" disabled={tidyCode(code).length !== CODE_LENGTH}>
            {messages.home.join}
          </button>
        </form>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <p class="elsewhere hint">
          <a href={urlOf('me').href}>{messages.home.profile}</a>
          <a href={urlOf('records').href}>{messages.home.records}</a>
          <a href={urlOf('replay').href}>{messages.home.openReplay}</a>
          <a href={urlOf('tv').href}>{messages.invite.bigScreen}</a>
        </p>
      </div>
    </main>
  );
}
