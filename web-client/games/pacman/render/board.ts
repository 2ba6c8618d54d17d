/** Keeps the board on screen: walls and pellets on layers that seldom change, under the dark and the sprites. */
import type { AnyView, Cell } from '../../../../shared/games/pacman/view.ts';
import { addLayer, everyFrame, fitLayer, prefersCalm, watchBox } from '../../../kit/canvas.ts';
import type { Unmount } from '../../../kit/game-client.ts';
import { spritesOn } from '../../../kit/sprites.ts';
import { chaseFilm } from '../animation/chase-interpolator.ts';
import { ageOf, type Effect } from '../animation/effects.ts';
import { type Film, labFilm } from '../animation/lab-interpolator.ts';
import { type Frame, frameOf } from '../art/board-layout.ts';
import { updatePellets } from '../art/pellets.ts';
import { drawWalls } from '../art/walls.ts';
import { cellsOf, type Maze } from '../geometry.ts';
import type { Wishes } from '../input/steering.ts';
import { isVersus } from '../roles.ts';
import { mySeats, type PacmanTable } from '../table.ts';
import { darknessOn } from './fog.ts';
import { spritesOf } from './sprites.ts';

/** A maze with more power pellets than this has them lie still, or a frame would cost too much. */
const MOST_PULSING = 24;

/** In `versus`, a player who has just changed roles is somewhere new. */
function justCameOn(table: PacmanTable): boolean {
  const view = table.view.value;
  if (!isVersus(view) || view.winner) return false;
  return mySeats(table).some(({ seat }) => view.actors.some((actor) => actor.seat === seat && actor.step === 0));
}

export function showBoard(element: HTMLElement, table: PacmanTable, wishes: Wishes): Unmount {
  const [walls, pellets] = [addLayer(element), addLayer(element)];
  const darken = darknessOn(addLayer(element));
  const show = spritesOn(addLayer(element));
  const filmTime = (pageTime = performance.now()): number => table.replay?.timeAt(pageTime) ?? pageTime;
  const first = table.view.value;
  // A match keeps its rules, so every view is of the first one's kind.
  const film: Film<AnyView> = 'rules' in first ? chaseFilm(first, filmTime()) : labFilm(first, filmTime());
  let effects: Effect[] = [];
  let frame: Frame | undefined;
  let drawn: Maze = [];
  let powerPellets: Cell[] = [];

  const draw = (pageTime: number): void => {
    if (!frame) return;
    const now = filmTime(pageTime);
    const moment = film.shotAt(now);
    const { shown } = moment;
    const { maze } = shown;
    if (maze !== drawn) {
      updatePellets(pellets, frame, drawn, maze);
      drawn = maze;
      powerPellets = cellsOf(maze, 'O');
    }
    walls.canvas.classList.toggle(
      'pacman-cleared',
      isVersus(shown) ? shown.winner !== null : shown.result === 'pacman',
    );
    const calm = prefersCalm();
    const sprites = spritesOf(frame, {
      ...moment,
      now,
      calm,
      clock: calm ? 0 : pageTime,
      effects: effects.filter((effect) => effect.start <= now && ageOf(effect, now) < 1),
      powerPellets: powerPellets.length > MOST_PULSING ? [] : powerPellets,
      occupants: table.occupants.value,
      wishes,
      spotlight: moment.phase === 'ready' || table.stage.value === 'countdown' || justCameOn(table),
    });
    darken(frame, moment);
    show(sprites, frame);
  };

  const stops = [
    table.view.subscribe((view) => {
      const now = filmTime();
      effects = [...effects.filter((effect) => ageOf(effect, now) < 1), ...film.take(view, now)];
    }),
    watchBox(element, (box) => {
      const { maze } = table.view.value;
      frame = frameOf(maze, box);
      for (const layer of [walls, pellets]) fitLayer(layer, box);
      drawWalls(walls, frame, maze);
      drawn = [];
      // Resizing wipes the layers after this frame's drawing, which would show as a flicker.
      draw(performance.now());
    }),
    everyFrame(draw),
  ];
  return () => {
    for (const stop of stops) stop();
    element.replaceChildren();
  };
}
