import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CODE_LENGTH, tidyCode } from '../../shared/room-code.ts';
import { createRoom, serverInfo } from '../api.ts';
import { OpenRooms } from '../evening/open-rooms.tsx';
import { GamePicker } from '../parts/game-picker.tsx';
import { Heading } from '../parts/heading.tsx';
import { Logo } from '../parts/logo.tsx';
import { NameField } from '../parts/name-field.tsx';
import { LanguageChoice } from '../parts/preferences.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { go, urlOf } from '../route.ts';
import { wordError, words } from '../words/words.ts';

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
      else setProblem(wordError(made));
    } catch {
      setProblem(words.states.unreachable);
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
        <Heading>{words.title}</Heading>
        <p class="muted">{words.home.tagline}</p>
      </header>
      <LanguageChoice />
      <div class="panel stack">
        <NameField />
        <OpenRooms />
        <GamePicker chosen={game} choose={setGame} />
        {!(server instanceof Error) && server?.password && (
          <label class="field">
            <span>{words.home.password}</span>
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
            {words.home.playNow}
          </button>
          <button type="button" disabled={busy} onClick={() => create(false)}>
            {words.home.create}
          </button>
          <p class="hint muted">{words.home.playNowHint}</p>
          <p class="hint muted">{words.home.createHint}</p>
        </div>
        <form class="join" onSubmit={join}>
          <label class="field">
            <span>{words.home.code}</span>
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
            {words.home.join}
          </button>
        </form>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <p class="elsewhere hint">
          <a href={urlOf('records').href}>{words.home.records}</a>
          <a href={urlOf('replay').href}>{words.home.openReplay}</a>
        </p>
      </div>
    </main>
  );
}
