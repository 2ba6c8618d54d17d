import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PacmanPreview } from '../../../../shared/games/pacman/view.ts';
import type { Desk } from '../../../kit/game-client.ts';
import { isTouchScreen } from '../../../kit/media-queries.ts';
import { loadLobbyText, lobbyMessages } from '../i18n/lobby/messages.ts';
import { messages } from '../i18n/messages.ts';
import { keysLine } from '../input/key-names.ts';
import { rulesOf } from '../roles.ts';
import { ChangeKeys } from './change-keys.tsx';
import { seatedLineUp, versusLineUp } from './line-up.ts';
import { MazePicture } from './maze-picture.tsx';

const SUGGEST_VERSUS_FROM = 3;

export const loadLobby = (): Promise<typeof Lobby> => loadLobbyText().then(() => Lobby);

/** Only a host needs them. They are reached through this module, so that the first load need not list their files. */
export const loadFiles = async (): Promise<typeof Lobby> => (await import('./maze-files.tsx')).loadMazeFiles();

function Lobby({ desk }: { desk: Desk<PacmanPreview> }): JSX.Element {
  const preview = desk.preview.value;
  const occupants = desk.occupants.value;
  const rules = rulesOf(desk.options.value);
  const still = useMemo(() => {
    const lineUp = (rules === 'versus' ? versusLineUp : seatedLineUp)(preview, occupants);
    return { ...lineUp, maze: preview.maze, ringed: preview.unreachable ? [preview.unreachable] : [] };
  }, [preview, occupants, rules]);

  const people = occupants.filter(({ bot }) => !bot).length;
  return (
    <div class="pacman-lobby">
      <MazePicture still={still} label={messages.board} />
      {preview.unreachable && (
        <p class="pacman-warning" role="status">
          {lobbyMessages.unreachable(preview.unreachable)}
        </p>
      )}
      {rules !== 'versus' && people >= SUGGEST_VERSUS_FROM && (
        <div class="pacman-suggestion" role="status">
          <p>{lobbyMessages.suggestion}</p>
          {desk.isHost.value && (
            <button type="button" class="small" onClick={() => desk.configure({ rules: 'versus' })}>
              {lobbyMessages.playVersus}
            </button>
          )}
        </div>
      )}
      <p class="muted">{messages.howTo[rules]}</p>
      <p class="muted">
        {isTouchScreen() ? messages.touch : keysLine()} {lobbyMessages.turnEarly}
      </p>
      {occupants.some(({ mine }) => mine) && <ChangeKeys />}
    </div>
  );
}
