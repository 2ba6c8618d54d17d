/** The board's render loop. Four canvases, from the bottom: walls, pellets, fog and sprites. */
import type { AnyView, Cell } from '../../../../shared/games/pacman/view.ts';
import { addLayer, fitLayer, observeBox, onAnimationFrame } from '../../../kit/canvas.ts';
import type { Unmount } from '../../../kit/game-client.ts';
import { prefersReducedMotion } from '../../../kit/media-queries.ts';
import { createSpriteRenderer } from '../../../kit/sprites.ts';
import { chaseInterpolator } from '../animation/chase-interpolator.ts';
import { type Effect, effectProgress } from '../animation/effects.ts';
import type { Interpolator } from '../animation/interpolator.ts';
import { labInterpolator } from '../animation/lab-interpolator.ts';
import { type BoardLayout, fitBoard } from '../art/board-layout.ts';
import { updatePellets } from '../art/pellets.ts';
import { drawWalls } from '../art/walls.ts';
import { cellsOf, type MazeRows } from '../geometry.ts';
import type { Steering } from '../input/steering.ts';
import { isVersus } from '../roles.ts';
import { mySeats, type PacmanTable } from '../table.ts';
import { createFogRenderer } from './fog.ts';
import { buildSprites } from './sprites.ts';

/** With more power pellets than this they are not animated, because a frame would take too long. */
const MAX_PULSING_PELLETS = 24;

/** In `versus`, a player who changes role is moved to a new position. */
function justChangedRole(table: PacmanTable): boolean {
  const view = table.view.value;
  if (!isVersus(view) || view.winner) return false;
  return mySeats(table).some(({ seat }) => view.actors.some((actor) => actor.seat === seat && actor.step === 0));
}

export function mountBoard(element: HTMLElement, table: PacmanTable, { queued, prediction }: Steering): Unmount {
  const [walls, pellets] = [addLayer(element), addLayer(element)];
  const drawFog = createFogRenderer(addLayer(element));
  const drawSprites = createSpriteRenderer(addLayer(element));
  const animationTime = (pageTime = performance.now()): number => table.replay?.timeAt(pageTime) ?? pageTime;
  const first = table.view.value;
  // The rules do not change during a match, so the first view decides the interpolator.
  const interpolator: Interpolator<AnyView> =
    'rules' in first ? chaseInterpolator(first, animationTime()) : labInterpolator(first, animationTime());
  let effects: Effect[] = [];
  let layout: BoardLayout | undefined;
  let drawn: MazeRows = [];
  let powerPellets: Cell[] = [];

  const draw = (pageTime: number): void => {
    if (!layout) return;
    const now = animationTime(pageTime);
    const seen = interpolator.sampleAt(now);
    const sample = prediction.applyTo(seen, pageTime);
    const { view } = sample;
    const { maze } = view;
    if (maze !== drawn) {
      updatePellets(pellets, layout, drawn, maze);
      drawn = maze;
      powerPellets = cellsOf(maze, 'O');
    }
    walls.canvas.classList.toggle('pacman-cleared', isVersus(view) ? view.winner !== null : view.result === 'pacman');
    const reducedMotion = prefersReducedMotion();
    const sprites = buildSprites(layout, {
      ...sample,
      now,
      reducedMotion,
      clock: reducedMotion ? 0 : pageTime,
      effects: effects.filter((effect) => effect.start <= now && effectProgress(effect, now) < 1),
      powerPellets: powerPellets.length > MAX_PULSING_PELLETS ? [] : powerPellets,
      occupants: table.occupants.value,
      queued,
      highlightMine: sample.phase === 'ready' || table.stage.value === 'countdown' || justChangedRole(table),
    });
    // A lantern lights only what the server has revealed, so it is not drawn ahead.
    drawFog(layout, seen);
    drawSprites(sprites, layout);
  };

  const stops = [
    table.view.subscribe((view) => {
      const now = animationTime();
      effects = [...effects.filter((effect) => effectProgress(effect, now) < 1), ...interpolator.push(view, now)];
    }),
    observeBox(element, (box) => {
      const { maze } = table.view.value;
      layout = fitBoard(maze, box);
      for (const layer of [walls, pellets]) fitLayer(layer, box);
      drawWalls(walls, layout, maze);
      drawn = [];
      // A resize clears the layers after this frame was drawn, so redraw now to avoid a flicker.
      draw(performance.now());
    }),
    onAnimationFrame(draw),
  ];
  return () => {
    for (const stop of stops) stop();
    element.textContent = '';
  };
}
