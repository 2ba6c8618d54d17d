import type { JSX } from 'preact';
import type { HangmanPreview, Mode } from '../../../shared/games/hangman/view.ts';
import type { Desk } from '../../kit/game-client.ts';
import { Gallows } from './figure.tsx';
import { OwnList } from './own-list.tsx';
import { words } from './words/words.ts';

/** With more players than this, a word is often found before everyone has had a turn. */
const MOST_IN_TURN = 5;

export function Lobby({ desk }: { desk: Desk<HangmanPreview> }): JSX.Element {
  const mode = desk.options.value.mode as Mode;
  const preview = desk.preview.value;
  const [what, how] = words.lobby.how[mode];
  return (
    <div class="hangman-lobby">
      <div class="about">
        <Gallows parts={4} fate={null} />
        <div>
          <h3>{what}</h3>
          <p>{how}</p>
          <p class="muted">{(preview.ownList ? words.lobby.own : words.lobby.builtIn)(preview.words)}</p>
        </div>
      </div>
      {mode === 'together' && desk.occupants.value.length > MOST_IN_TURN && (
        <div class="suggestion">
          <p>{words.lobby.crowded}</p>
          {desk.isHost.value && (
            <button type="button" class="small" onClick={() => desk.configure({ mode: 'race' })}>
              {words.lobby.race}
            </button>
          )}
        </div>
      )}
      {desk.isHost.value && <OwnList desk={desk} />}
    </div>
  );
}
