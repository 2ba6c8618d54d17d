/** The host's ways to a maze of their own: a file, pasted text, the shelf and the painter. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  DOTS_AS_PELLETS,
  drawnRows,
  formatMaze,
  type Maze,
  readMaze,
} from '../../../../shared/games/pacman/maze-file.ts';
import type { PacmanPreview } from '../../../../shared/games/pacman/view.ts';
import type { Format } from '../../../drawings/format.ts';
import { loadDrawingText } from '../../../drawings/i18n/messages.ts';
import { LobbyFiles } from '../../../drawings/lobby-files.tsx';
import { useOpening } from '../../../drawings/use-opening.ts';
import type { Desk } from '../../../kit/game-client.ts';
import { lazy } from '../../../kit/lazy.tsx';
import { stillOf } from '../art/still.ts';
import { loadLobbyText, lobbyMessages } from '../i18n/lobby/messages.ts';
import { messages } from '../i18n/messages.ts';
import { forgetDraft, readDraft, rememberOpen, wasOpen } from '../painter/draft.ts';
import { rulesOf } from '../roles.ts';
import { MazePicture } from './maze-picture.tsx';

const Painter = lazy(async () => (await import('../painter/painter.tsx')).Painter);

const MEANINGS = ['#', '.', 'o', 'O', 'D', 'H', 'G', 'P'] as const;

export async function loadMazeFiles(): Promise<typeof MazeFiles> {
  await Promise.all([loadLobbyText(), loadDrawingText()]);
  return MazeFiles;
}

function mazeFormat(): Format<Maze> {
  return {
    kind: 'maze',
    meanings: MEANINGS.map((tile) => ({ tile, label: lobbyMessages.tiles[tile] })),
    dotsAsPellets: DOTS_AS_PELLETS,
    refusals: lobbyMessages.refusals,
    read: readMaze,
    write: formatMaze,
    picture: (maze) => <MazePicture still={stillOf(maze)} label={messages.board} />,
  };
}

function MazeFiles({ desk }: { desk: Desk<PacmanPreview> }): JSX.Element {
  const { maze: rows, ghosts, spareHomes = [] } = desk.preview.value;
  const chosen = drawnRows({ rows, homes: [...ghosts, ...spareHomes] });
  const [format] = useState(mazeFormat);
  const opening = useOpening(format, rows, (maze) => desk.configure({ maze }));
  const [isPainting, setPainting] = useState(wasOpen);
  useLayoutEffect(() => rememberOpen(isPainting), [isPainting]);
  // A draft is kept until the room has it, so a maze that the server refuses is not lost.
  const draft = isPainting ? undefined : readDraft()?.at(-1);
  const isInUse = draft?.join('\n') === chosen.join('\n');
  useLayoutEffect(() => {
    if (isInUse) forgetDraft();
  }, [isInUse]);
  return (
    <>
      <LobbyFiles format={format} opening={opening} chosen={desk.options.value.maze}>
        <button type="button" class="small pacman-paint" onClick={() => setPainting(true)}>
          {draft && !isInUse ? lobbyMessages.painter.resume : lobbyMessages.painter.open}
        </button>
      </LobbyFiles>
      {isPainting && (
        <Painter
          chosen={chosen}
          needsHome={rulesOf(desk.options.value) !== 'lab'}
          use={(text) => opening.open({ name: '', text, isPainted: true })}
          close={() => setPainting(false)}
        />
      )}
    </>
  );
}
