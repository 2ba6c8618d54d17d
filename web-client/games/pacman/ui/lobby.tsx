import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PacmanPreview } from '../../../../shared/games/pacman/view.ts';
import { addLayer, type Box, type Context2D, fitLayer, observeBox } from '../../../kit/canvas.ts';
import type { Desk } from '../../../kit/game-client.ts';
import { lookOf } from '../../../kit/looks.ts';
import { isTouchScreen } from '../../../kit/media-queries.ts';
import { drawAt, fitBoard } from '../art/board-layout.ts';
import { drawGhost } from '../art/ghost.ts';
import { drawRing } from '../art/markers.ts';
import { drawPacman } from '../art/pacman.ts';
import { updatePellets } from '../art/pellets.ts';
import { drawWalls } from '../art/walls.ts';
import { sizeOf } from '../geometry.ts';
import { loadLobbyText, lobbyMessages } from '../i18n/lobby/messages.ts';
import { messages } from '../i18n/messages.ts';
import { keysLine } from '../input/key-names.ts';
import { rulesOf } from '../roles.ts';
import { ChangeKeys } from './change-keys.tsx';
import { type LineUp, seatedLineUp, versusLineUp } from './line-up.ts';

const SUGGEST_VERSUS_FROM = 3;

export const loadLobby = (): Promise<typeof Lobby> => loadLobbyText().then(() => Lobby);

function Lobby({ desk }: { desk: Desk<PacmanPreview> }): JSX.Element {
  const preview = desk.preview.value;
  const occupants = desk.occupants.value;
  const rules = rulesOf(desk.options.value);
  const picture = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = picture.current as HTMLDivElement;
    const context = addLayer(element);
    const lineUp = (rules === 'versus' ? versusLineUp : seatedLineUp)(preview, occupants);
    const stop = observeBox(element, (box) => drawPreview(context, box, preview, lineUp));
    return () => {
      stop();
      context.canvas.remove();
    };
  }, [preview, occupants, rules]);

  const people = occupants.filter(({ bot }) => !bot).length;
  const { rows, cols } = sizeOf(preview.maze);
  return (
    <div class="pacman-lobby">
      <div ref={picture} role="img" aria-label={messages.board}>
        <svg viewBox={`0 0 ${cols + 1} ${rows + 1}`} aria-hidden="true" />
      </div>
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

function drawPreview(context: Context2D, box: Box, preview: PacmanPreview, { pacmen, ghosts }: LineUp): void {
  const { maze, unreachable } = preview;
  const layout = fitBoard(maze, box);
  fitLayer(context, box);
  drawWalls(context, layout, maze);
  updatePellets(context, layout, [], maze);
  for (const ghost of ghosts)
    drawAt(context, layout, ghost, () => drawGhost(context, lookOf(ghost.look).colour, 'none', 0));
  for (const { look, ...start } of pacmen) {
    drawAt(context, layout, start, () =>
      drawPacman(context, 'right', 0.7, look === undefined ? look : lookOf(look).colour),
    );
  }
  if (unreachable) {
    drawAt(context, layout, unreachable, () =>
      drawRing(context, Math.max(0.6, 7 / layout.cell), 2 / layout.cell, '#ff8080'),
    );
  }
}
