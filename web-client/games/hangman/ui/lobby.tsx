import type { JSX } from 'preact';
import type { HangmanPreview, Mode } from '../../../../shared/games/hangman/view.ts';
import { download } from '../../../kit/download.ts';
import type { Desk } from '../../../kit/game-client.ts';
import { useLoaded } from '../../../kit/use-loaded.ts';
import { Picture } from '../art/figure.tsx';
import { messages } from '../i18n/messages.ts';

/** With more players than this, a word is often found before everyone has had a turn. */
const MAX_TURN_BASED_PLAYERS = 5;

/** Only the host loads the list editor, which brings a CSV parser with it. */
async function loadEditor(): Promise<typeof import('../list/custom-list.tsx')> {
  const editor = await download(() => import('../list/custom-list.tsx'));
  await editor.loadListText();
  return editor;
}

export function Lobby({ desk }: { desk: Desk<HangmanPreview> }): JSX.Element {
  const mode = desk.options.value.mode as Mode;
  const preview = desk.preview.value;
  const [what, how] = messages.lobby.how[mode];
  const editor = useLoaded(desk.isHost.value ? 'editor' : undefined, loadEditor);
  return (
    <div class="hangman-lobby">
      <div class="about">
        <Picture parts={4} fate={null} />
        <div>
          <h3>{what}</h3>
          <p>{how}</p>
          <p class="muted">{(preview.ownList ? messages.lobby.own : messages.lobby.builtIn)(preview.words)}</p>
        </div>
      </div>
      {mode === 'together' && desk.occupants.value.length > MAX_TURN_BASED_PLAYERS && (
        <div class="suggestion">
          <p>{messages.lobby.crowded}</p>
          {desk.isHost.value && (
            <button type="button" class="small" onClick={() => desk.configure({ mode: 'race' })}>
              {messages.lobby.race}
            </button>
          )}
        </div>
      )}
      {editor instanceof Error ? (
        <p class="fault">{messages.listNotLoaded}</p>
      ) : (
        editor && <editor.CustomList desk={desk} />
      )}
    </div>
  );
}
