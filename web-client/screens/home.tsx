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
import { go } from '../route.ts';
import { wordError, words } from '../words/words.ts';

export function Home(): JSX.Element {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  const [game, setGame] = useState<string>();
  const [code, setCode] = useState('');

  const create = async (atOnce: boolean): Promise<void> => {
    setBusy(true);
    try {
      const [made, { games }] = await Promise.all([createRoom(), serverInfo()]);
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
      </div>
    </main>
  );
}
