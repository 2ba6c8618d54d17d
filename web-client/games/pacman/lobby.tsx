import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PacmanPreview } from '../../../shared/games/pacman/view.ts';
import type { JsonObject } from '../../../shared/json.ts';
import { addLayer, type Box, fitLayer, type Pen, watchBox } from '../../kit/canvas.ts';
import type { Desk, Occupant } from '../../kit/game-client.ts';
import { lookOf } from '../../kit/looks.ts';
import { drawAt, frameOf } from './art/frame.ts';
import { drawGhost } from './art/ghost.ts';
import { drawRing } from './art/marks.ts';
import { drawPacman } from './art/pacman.ts';
import { updatePellets } from './art/pellets.ts';
import { drawWalls } from './art/walls.ts';
import { cellsOf, sizeOf } from './geometry.ts';
import { words } from './words/words.ts';

/** From this many people on, the lobby suggests `versus`. */
const PARTY = 3;

export function rulesOf({ rules }: JsonObject): 'lab' | 'arcade' | 'versus' {
  return rules === 'arcade' || rules === 'versus' ? rules : 'lab';
}

export function Lobby({ desk }: { desk: Desk<PacmanPreview> }): JSX.Element {
  const preview = desk.preview.value;
  const occupants = desk.occupants.value;
  const picture = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = picture.current as HTMLDivElement;
    const pen = addLayer(element);
    const stop = watchBox(element, (box) => drawPreview(pen, box, preview, occupants));
    return () => {
      stop();
      pen.canvas.remove();
    };
  }, [preview, occupants]);

  const rules = rulesOf(desk.options.value);
  const people = occupants.filter(({ bot }) => !bot).length;
  const [labGoal, steering] = words.howToPlay;
  const { rows, cols } = sizeOf(preview.maze);
  return (
    <div class="pacman-lobby">
      <div ref={picture} role="img" aria-label={words.board} style={{ aspectRatio: `${cols + 1} / ${rows + 1}` }} />
      {preview.unreachable && (
        <p class="pacman-warning" role="status">
          {words.unreachable(preview.unreachable)}
        </p>
      )}
      {rules !== 'versus' && people >= PARTY && (
        <div class="pacman-suggestion" role="status">
          <p>{words.suggestion}</p>
          {desk.isHost.value && (
            <button type="button" class="small" onClick={() => desk.configure({ rules: 'versus' })}>
              {words.playVersus}
            </button>
          )}
        </div>
      )}
      {[rules === 'lab' ? labGoal : words.howTo[rules], steering].map((line) => (
        <p key={line} class="muted">
          {line}
        </p>
      ))}
    </div>
  );
}

function drawPreview(pen: Pen, box: Box, preview: PacmanPreview, occupants: readonly Occupant[]): void {
  const { maze, ghosts, unreachable } = preview;
  const frame = frameOf(maze, box);
  fitLayer(pen, box);
  drawWalls(pen, frame, maze);
  updatePellets(pen, frame, [], maze);
  ghosts.forEach((home, index) => {
    const look = occupants.find(({ seat }) => seat === `ghost${index + 1}`)?.look ?? index + 1;
    drawAt(pen, frame, home, () => drawGhost(pen, lookOf(look).colour, 'none', 0));
  });
  for (const start of cellsOf(maze, 'P')) drawAt(pen, frame, start, () => drawPacman(pen, 'right', 0.7));
  if (unreachable) {
    drawAt(pen, frame, unreachable, () => drawRing(pen, Math.max(0.6, 7 / frame.cell), 2 / frame.cell, '#ff8080'));
  }
}
