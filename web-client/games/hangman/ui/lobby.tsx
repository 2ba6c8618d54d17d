import type { JSX } from 'preact';
import type { HangmanPreview, Mode } from '../../../../shared/games/hangman/view.ts';
import type { Desk } from '../../../kit/game-client.ts';
import { Gallows } from '../art/figure.tsx';
import { messages } from '../i18n/messages.ts';
import { CustomList } from './custom-list.tsx';

/** With more players than this, a word is often found before everyone has had a turn. */
const MAX_TURN_BASED_PLAYERS = 5;

export function Lobby({ desk }: { desk: Desk<HangmanPreview> }): JSX.Element {
  const mode = desk.options.value.mode as Mode;
  const preview = desk.preview.value;
  const [what, how] = messages.lobby.how[mode];
  return (
    <div class="hangman-lobby">
      <div class="about">
        <Gallows parts={4} fate={null} />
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
      {desk.isHost.value && <CustomList desk={desk} />}
    </div>
  );
}
