/**
 * The board's canvases, from the bottom: the maze with its pellets, the fog and the sprites. Without a graphics card
 * Chromium copies every visible canvas in every frame, changed or not. So the maze is usually hidden, and serves as the
 * backdrop of the sprites' canvas.
 */
import type { AnyView, Cell } from '../../../../shared/games/pacman/view.ts';
import { addLayer, type Box, type Context2D, copyArea, fitLayer } from '../../../kit/canvas.ts';
import { createSpriteRenderer, type Sprite } from '../../../kit/sprites.ts';
import type { Sample } from '../animation/interpolator.ts';
import { type BoardLayout, centreOf, fitBoard } from '../art/board-layout.ts';
import { updatePellets } from '../art/pellets.ts';
import { drawWalls } from '../art/walls.ts';
import type { MazeRows } from '../geometry.ts';
import { isVersus } from '../roles.ts';
import { type Area, damageBetween, type Patch } from './damage.ts';
import { createFogRenderer } from './fog.ts';
import type { RenderState } from './render-state.ts';
import { buildSprites } from './sprites.ts';

/** The maze is a layer of its own while the fog lies over it, and while it flashes because it has been cleared. */
type Arrangement = 'merged' | 'fog' | 'cleared';

/** When more cells than this have changed, the whole maze is copied. */
const MAX_PATCHED_CELLS = 32;

/**
 * `seen` has the actors where the views put them. A lantern lights only what the server has revealed. Returns whether a camera
 * is still moving.
 */
export type DrawFrame = (renderState: RenderState, seen: Sample) => boolean;

export interface Layers {
  readonly floor: Context2D;
  readonly fog: Context2D;
  readonly top: Context2D;
  /** Shows the layers that this view needs. */
  arrange(view: AnyView): Arrangement;
}

export function addLayers(element: HTMLElement): Layers {
  const [floor, fog, top] = [addLayer(element), addLayer(element), addLayer(element)];
  let shown: Arrangement | undefined;
  const arrange = (view: AnyView): Arrangement => {
    const arrangement = arrangementOf(view);
    if (arrangement !== shown) {
      floor.canvas.hidden = arrangement === 'merged';
      floor.canvas.classList.toggle('pacman-cleared', arrangement === 'cleared');
      fog.canvas.hidden = arrangement !== 'fog';
    }
    shown = arrangement;
    return arrangement;
  };
  return { floor, fog, top, arrange };
}

/** Fits the whole maze to a box, and paints its walls. Each frame then repaints only what has changed. */
export function showWholeMaze({ floor, fog, top, arrange }: Layers, box: Box, maze: MazeRows): DrawFrame {
  const layout = fitBoard(maze, box);
  fitLayer(floor, box);
  drawWalls(floor, layout, maze);
  const drawFog = createFogRenderer(fog, layout, maze);
  const drawSprites = createSpriteRenderer(top, box);
  const wholeBoard = { x: box.width / 2, y: box.height / 2, width: box.width, height: box.height };
  let drawn: MazeRows = [];
  let shown: Arrangement | undefined;
  let lastSprites: readonly Sprite[] = [];

  return (renderState, seen) => {
    const { view } = renderState;
    const changed = view.maze === drawn ? [] : updatePellets(floor, layout, drawn, view.maze);
    drawn = view.maze;
    const arrangement = arrange(view);
    if (arrangement === 'fog') drawFog(seen);
    const backdrop = arrangement === 'merged' ? floor.canvas : undefined;
    const isAllNew = arrangement !== shown || changed.length > MAX_PATCHED_CELLS;
    const repainted = isAllNew ? [wholeBoard] : changed.map((cell) => patchAt(layout, cell));
    const sprites = buildSprites(layout, renderState);
    const damage = damageBetween(lastSprites, sprites, repainted);
    for (const area of damage.erase) erase(top, area, box.pixelRatio, backdrop);
    drawSprites(damage.draw);
    shown = arrangement;
    lastSprites = sprites;
    return false;
  };
}

/** The layer's units are device pixels, and `backdrop` is of its size. */
function erase(layer: Context2D, area: Area, pixelRatio: number, backdrop?: HTMLCanvasElement): void {
  const left = Math.floor(area.left * pixelRatio);
  const top = Math.floor(area.top * pixelRatio);
  const width = Math.ceil(area.right * pixelRatio) - left;
  const height = Math.ceil(area.bottom * pixelRatio) - top;
  layer.clearRect(left, top, width, height);
  if (backdrop) copyArea(layer, backdrop, left, top, width, height);
}

function arrangementOf(view: AnyView): Arrangement {
  if (isVersus(view) ? view.winner !== null : view.result === 'pacman') return 'cleared';
  return isVersus(view) && view.fog ? 'fog' : 'merged';
}

function patchAt(layout: BoardLayout, cell: Cell): Patch {
  return { ...centreOf(layout, cell), width: layout.cell, height: layout.cell };
}
