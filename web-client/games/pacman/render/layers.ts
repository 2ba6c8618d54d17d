/**
 * The board's canvases, from the bottom: the maze with its pellets, the fog and the sprites. Without a graphics card
 * Chromium copies every visible canvas in every frame, changed or not. So the maze is usually hidden, and serves as the
 * backdrop of the sprites' canvas.
 */
import type { AnyView, Cell } from '../../../../shared/games/pacman/view.ts';
import { addLayer, type Box, fitLayer } from '../../../kit/canvas.ts';
import { createSpriteRenderer } from '../../../kit/sprites.ts';
import type { Sample } from '../animation/interpolator.ts';
import { type BoardLayout, centreOf, fitBoard } from '../art/board-layout.ts';
import { updatePellets } from '../art/pellets.ts';
import { drawWalls } from '../art/walls.ts';
import type { MazeRows } from '../geometry.ts';
import { isVersus } from '../roles.ts';
import { type Patch, restore } from './backdrop.ts';
import { createFogRenderer } from './fog.ts';
import type { RenderState } from './render-state.ts';
import { buildSprites } from './sprites.ts';

/** The maze is a layer of its own while the fog lies over it, and while it flashes because it has been cleared. */
type Arrangement = 'merged' | 'fog' | 'cleared';

/** When more cells than this have changed, the whole maze is copied. */
const MAX_PATCHED_CELLS = 32;

/** `seen` has the actors where the views put them. A lantern lights only what the server has revealed. */
export type DrawFrame = (renderState: RenderState, seen: Sample) => void;

/** Returns a function that fits the layers to a box and paints the walls. Its result draws the frames at that size. */
export function addLayers(element: HTMLElement): (box: Box, maze: MazeRows) => DrawFrame {
  const [floor, fog, top] = [addLayer(element), addLayer(element), addLayer(element)];
  return (box, maze) => {
    const layout = fitBoard(maze, box);
    fitLayer(floor, box);
    drawWalls(floor, layout, maze);
    const drawFog = createFogRenderer(fog, layout, maze);
    const drawSprites = createSpriteRenderer(top, box);
    const { width, height } = top.canvas;
    const wholeBoard = { x: box.width / 2, y: box.height / 2, width: box.width, height: box.height };
    let drawn: MazeRows = [];
    let shown: Arrangement | undefined;
    /** Where the top canvas differs from the maze. */
    let stale: readonly Patch[] = [];

    return (renderState, seen) => {
      const { view } = renderState;
      const changed = view.maze === drawn ? [] : updatePellets(floor, layout, drawn, view.maze);
      drawn = view.maze;
      const arrangement = arrangementOf(view);
      if (arrangement !== shown) {
        floor.canvas.hidden = arrangement === 'merged';
        floor.canvas.classList.toggle('pacman-cleared', arrangement === 'cleared');
        fog.canvas.hidden = arrangement !== 'fog';
      }
      if (arrangement === 'fog') drawFog(seen);
      if (arrangement !== 'merged') top.clearRect(0, 0, width, height);
      else if (shown !== 'merged' || changed.length > MAX_PATCHED_CELLS)
        restore(top, floor.canvas, [wholeBoard], box.pixelRatio);
      else restore(top, floor.canvas, stale.concat(changed.map((cell) => patchAt(layout, cell))), box.pixelRatio);
      const sprites = buildSprites(layout, renderState);
      drawSprites(sprites);
      shown = arrangement;
      stale = sprites;
    };
  };
}

function arrangementOf(view: AnyView): Arrangement {
  if (isVersus(view) ? view.winner !== null : view.result === 'pacman') return 'cleared';
  return isVersus(view) && view.fog ? 'fog' : 'merged';
}

function patchAt(layout: BoardLayout, cell: Cell): Patch {
  return { ...centreOf(layout, cell), width: layout.cell, height: layout.cell };
}
