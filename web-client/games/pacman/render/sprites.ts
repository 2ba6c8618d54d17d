/** Everything that moves, as the sprites of one frame. */

import type { Cell } from '../../../../shared/games/pacman/view.ts';
import type { Occupant } from '../../../kit/game-client.ts';
import { clamp } from '../../../kit/math.ts';
import type { Sprite } from '../../../kit/sprites.ts';
import { ageOf, type Effect } from '../animation/effects.ts';
import type { Shot } from '../animation/lab-interpolator.ts';
import { artAt, type Frame } from '../art/board-layout.ts';
import { drawFruit } from '../art/fruit.ts';
import { drawEyes } from '../art/ghost.ts';
import { caption, tagSprites } from '../art/labels.ts';
import { drawDeath } from '../art/pacman.ts';
import { drawPowerGlow } from '../art/pellets.ts';
import { CREAM, halo, pulse } from '../art/shapes.ts';
import { shifted, sizeOf } from '../geometry.ts';
import { messages } from '../i18n/messages.ts';
import type { Wishes } from '../input/steering.ts';
import { isVersus } from '../roles.ts';
import { arrowOf, bodyOf, ringsOf, tagOf } from './actor-sprites.ts';
import { lightAt, trailOf } from './fog.ts';

/** About one for each frame that a death lasts. */
const DEATH_PICTURES = 45;

export interface Scene extends Shot {
  readonly now: number;
  /** Whether the player asks for less motion. */
  readonly calm: boolean;
  /** The time for decoration. It stands still when `calm`. */
  readonly clock: number;
  readonly effects: readonly Effect[];
  readonly powerPellets: readonly Cell[];
  readonly occupants: readonly Occupant[];
  readonly wishes: Wishes;
  /** Whether play is about to start, and people are looking for themselves. */
  readonly spotlight: boolean;
}

/** From the bottom up. Tags lie under the actors, so that a name never hides a ghost. */
export function spritesOf(frame: Frame, scene: Scene): Sprite[] {
  const dying = scene.phase === 'dying';
  const poses = scene.poses.filter(({ role }) => role !== 'pacman' || !dying).reverse();
  const bodies = poses.map((pose) => bodyOf(frame, scene, pose));
  const tags = dying ? [] : scene.poses.flatMap((pose) => tagOf(frame, scene, pose));
  return [
    ...scene.powerPellets.map((cell) => powerGlow(frame, scene, cell)),
    ...(isVersus(scene.shown) ? trailOf(frame, scene, scene.shown) : []),
    ...fruitOf(frame, scene),
    ...bodies.map(([light]) => light),
    ...poses.flatMap((pose) => ringsOf(frame, scene, pose)),
    ...tagSprites(frame, tags),
    ...bodies.flatMap(([, ...body]) => body),
    ...poses.flatMap((pose) => arrowOf(frame, scene, pose)),
    ...scene.effects.map((effect) => effectSprite(frame, scene, effect)),
    ...(scene.phase === 'ready' ? [readyBanner(frame, scene)] : []),
  ];
}

function powerGlow(frame: Frame, scene: Scene, cell: Cell): Sprite {
  const scale = 0.75 + 0.25 * pulse(scene.clock, 900);
  return { ...artAt(frame, cell, 1.15, drawPowerGlow), picture: 'power', scale, opacity: lightAt(scene, cell) };
}

function fruitOf(frame: Frame, { shown, clock }: Scene): Sprite[] {
  if (!('fruit' in shown) || !shown.fruit) return [];
  const art = artAt(frame, shown.fruit, 1.2, (pen) => drawFruit(pen, shown.level));
  return [{ ...art, picture: `fruit ${shown.level}`, scale: 0.9 + 0.1 * pulse(clock, 700) }];
}

/** It sits high, since most mazes start their actors in the middle or below. */
function readyBanner(frame: Frame, { shown }: Scene): Sprite {
  const { rows, cols } = sizeOf(shown.maze);
  const size = Math.min(frame.width, frame.height) / 8;
  return caption(frame, { row: rows * 0.22 - 1, col: (cols - 1) / 2 }, messages.ready, size, '#ffd83d');
}

function effectSprite(frame: Frame, { now, poses, calm }: Scene, effect: Effect): Sprite {
  const { kind, meeting } = effect;
  const age = ageOf(effect, now);
  if (kind === 'death') {
    const progress = calm ? 0.3 : Math.round(age * DEATH_PICTURES) / DEATH_PICTURES;
    const art = artAt(frame, meeting, 1.5, (pen) => drawDeath(pen, progress));
    return { ...art, picture: `death ${progress}`, opacity: calm ? 1 - age : 1 };
  }
  if (kind === 'points') {
    const place = shifted(meeting, 'up', calm ? 1 : 0.6 + 0.8 * Math.sqrt(age));
    const size = Math.max(frame.cell * 0.9, 18);
    return { ...caption(frame, place, `${meeting.points}`, size, '#8ff0ff'), opacity: clamp(3 * (1 - age)) };
  }
  const ghost = poses.find(({ seat }) => seat === meeting.ghost) ?? meeting;
  const [down, across] = [ghost.row - meeting.row, ghost.col - meeting.col];
  const facing = across < 0 ? 'left' : 'right';
  const art = artAt(frame, { row: meeting.row + down * age, col: meeting.col + across * age }, 1, (pen) => {
    halo(pen, 1, CREAM, 0.35);
    drawEyes(pen, facing);
  });
  return { ...art, picture: `trip ${facing}` };
}
