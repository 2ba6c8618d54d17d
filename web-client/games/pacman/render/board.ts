/** The board's render loop. It sleeps while nothing moves. */
import type { AnyView, Cell } from '../../../../shared/games/pacman/view.ts';
import { type Box, observeBox } from '../../../kit/canvas.ts';
import { createFrameLoop } from '../../../kit/frame-loop.ts';
import type { Unmount } from '../../../kit/game-client.ts';
import { prefersReducedMotion } from '../../../kit/media-queries.ts';
import { bindings, keyboardLayout } from '../../../kit/saved-keys.ts';
import { chaseInterpolator } from '../animation/chase-interpolator.ts';
import { type Effect, effectProgress } from '../animation/effects.ts';
import type { Interpolator } from '../animation/interpolator.ts';
import { labInterpolator } from '../animation/lab-interpolator.ts';
import { fitBoard } from '../art/board-layout.ts';
import { cellsOf, type MazeRows } from '../geometry.ts';
import type { Steering } from '../input/steering.ts';
import { isVersus } from '../roles.ts';
import { mySeats, type PacmanTable } from '../table.ts';
import { LEAST_CELL_PX } from './camera.ts';
import { followPlayer } from './following.ts';
import { addLayers, type DrawFrame, showWholeMaze } from './layers.ts';

/** With more power pellets than this they are not animated, because a frame would take too long. */
const MAX_PULSING_PELLETS = 24;

/** In `versus`, a player who changes role is moved to a new position. */
function justChangedRole(table: PacmanTable): boolean {
  const view = table.view.value;
  if (!isVersus(view) || view.winner) return false;
  return mySeats(table).some(({ seat }) => view.actors.some((actor) => actor.seat === seat && actor.step === 0));
}

/** Whether the match goes on by the clock. The board is then animated between views too. */
function isRunning({ stage, view }: PacmanTable): boolean {
  return stage.value === 'countdown' || (stage.value === 'playing' && !('waits' in view.value));
}

export function mountBoard(element: HTMLElement, table: PacmanTable, { queued, sent, prediction }: Steering): Unmount {
  const layers = addLayers(element);
  const animationTime = (pageTime = performance.now()): number => table.replay?.timeAt(pageTime) ?? pageTime;
  const first = table.view.value;
  // The rules do not change during a match, so the first view decides the interpolator.
  const interpolator: Interpolator<AnyView> =
    'rules' in first ? chaseInterpolator(first, animationTime()) : labInterpolator(first, animationTime());
  let effects: Effect[] = [];
  let drawFrame: DrawFrame | undefined;
  let fitted: { readonly box: Box; readonly follows: boolean } | undefined;
  let searched: MazeRows = [];
  let powerPellets: Cell[] = [];

  /** Returns whether anything is still moving. */
  const draw = (pageTime: number): boolean => {
    if (!drawFrame) return false;
    const now = animationTime(pageTime);
    const seen = interpolator.sampleAt(now);
    const { view, poses, phase, warning } = prediction.applyTo(seen, pageTime);
    if (view.maze !== searched) [searched, powerPellets] = [view.maze, cellsOf(view.maze, 'O')];
    effects = effects.filter((effect) => effectProgress(effect, now) < 1);
    const reducedMotion = prefersReducedMotion();
    const renderState = {
      view,
      poses,
      phase,
      warning,
      now,
      reducedMotion,
      clock: reducedMotion ? 0 : pageTime,
      effects: effects.filter(({ start }) => start <= now),
      powerPellets: powerPellets.length > MAX_PULSING_PELLETS ? [] : powerPellets,
      occupants: table.occupants.value,
      queued,
      highlightMine: phase === 'ready' || table.stage.value === 'countdown' || justChangedRole(table),
    };
    const isPanning = drawFrame(renderState, seen);
    return (
      isPanning || isRunning(table) || effects.length > 0 || !interpolator.isSettledAt(now) || !prediction.isSettled()
    );
  };
  const frames = createFrameLoop(draw);
  document.fonts.addEventListener('loadingdone', frames.wake);

  /** People who share a keyboard, and those who watch, are shown the whole maze. */
  const fit = (box = fitted?.box): void => {
    const { maze } = table.view.value;
    const follows = !!box && mySeats(table).length === 1 && fitBoard(maze, box).cell < LEAST_CELL_PX;
    if (!box || (box === fitted?.box && follows === fitted.follows)) return;
    fitted = { box, follows };
    drawFrame = (follows ? followPlayer : showWholeMaze)(layers, box, maze);
    // A resize clears the layers after this frame was drawn, so redraw now to avoid a flicker.
    if (draw(performance.now())) frames.wake();
  };

  const stops = [
    table.view.subscribe((view) => {
      const now = animationTime();
      // A hidden page gets no frames, so old effects are dropped here too.
      effects = [...effects.filter((effect) => effectProgress(effect, now) < 1), ...interpolator.push(view, now)];
    }),
    ...[table.view, table.stage, table.occupants, sent, bindings, keyboardLayout].map((live) =>
      live.subscribe(frames.wake),
    ),
    table.occupants.subscribe(() => fit()),
    observeBox(element, fit),
    () => document.fonts.removeEventListener('loadingdone', frames.wake),
    frames.stop,
  ];
  return () => {
    for (const stop of stops) stop();
    element.textContent = '';
  };
}
