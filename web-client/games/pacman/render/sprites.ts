/** Builds the sprites of one frame. */

import type { Cell } from '../../../../shared/games/pacman/view.ts';
import { clamp } from '../../../kit/math.ts';
import type { Sprite } from '../../../kit/sprites.ts';
import { type Effect, effectProgress } from '../animation/effects.ts';
import { type BoardLayout, spriteAt } from '../art/board-layout.ts';
import { drawFruit } from '../art/fruit.ts';
import { drawEyes } from '../art/ghost.ts';
import { caption, labelSprites } from '../art/labels.ts';
import { drawDeath } from '../art/pacman.ts';
import { drawPowerGlow } from '../art/pellets.ts';
import { CREAM, halo, pulse } from '../art/shapes.ts';
import { shifted, sizeOf } from '../geometry.ts';
import { messages } from '../i18n/messages.ts';
import { isVersus } from '../roles.ts';
import { arrowSprites, bodySprites, nameLabels, ringSprites } from './actor-sprites.ts';
import { lightAt, trailSprites } from './fog.ts';
import type { RenderState } from './render-state.ts';

/** About one per screen frame of the death animation. Each is cached as a sprite. */
const DEATH_ANIMATION_FRAMES = 45;

/** In drawing order. Labels are below the actors, so that a name never hides a ghost. */
export function buildSprites(layout: BoardLayout, renderState: RenderState): Sprite[] {
  const dying = renderState.phase === 'dying';
  const poses = renderState.poses.filter(({ role }) => role !== 'pacman' || !dying).reverse();
  const bodies = poses.map((pose) => bodySprites(layout, renderState, pose));
  const labels = dying ? [] : renderState.poses.flatMap((pose) => nameLabels(layout, renderState, pose));
  return [
    ...renderState.powerPellets.map((cell) => powerGlow(layout, renderState, cell)),
    ...(isVersus(renderState.view) ? trailSprites(layout, renderState, renderState.view) : []),
    ...fruitSprites(layout, renderState),
    ...bodies.map(([light]) => light),
    ...poses.flatMap((pose) => ringSprites(layout, renderState, pose)),
    ...labelSprites(layout, labels),
    ...bodies.flatMap(([, ...body]) => body),
    ...poses.flatMap((pose) => arrowSprites(layout, renderState, pose)),
    ...renderState.effects.map((effect) => effectSprite(layout, renderState, effect)),
    ...(renderState.phase === 'ready' ? [readyBanner(layout, renderState)] : []),
  ];
}

function powerGlow(layout: BoardLayout, renderState: RenderState, cell: Cell): Sprite {
  const scale = 0.75 + 0.25 * pulse(renderState.clock, 900);
  return {
    ...spriteAt(layout, cell, 1.15, drawPowerGlow),
    cacheKey: 'power',
    scale,
    opacity: lightAt(renderState, cell),
  };
}

function fruitSprites(layout: BoardLayout, { view, clock }: RenderState): Sprite[] {
  if (!('fruit' in view) || !view.fruit) return [];
  const art = spriteAt(layout, view.fruit, 1.2, (context) => drawFruit(context, view.level));
  return [{ ...art, cacheKey: `fruit ${view.level}`, scale: 0.9 + 0.1 * pulse(clock, 700) }];
}

/** Placed near the top, because most mazes start their actors in the middle or below. */
function readyBanner(layout: BoardLayout, { view }: RenderState): Sprite {
  const { rows, cols } = sizeOf(view.maze);
  const size = Math.min(layout.width, layout.height) / 8;
  return caption(layout, { row: rows * 0.22 - 1, col: (cols - 1) / 2 }, messages.ready, size, '#ffd83d');
}

function effectSprite(layout: BoardLayout, { now, poses, reducedMotion }: RenderState, effect: Effect): Sprite {
  const { kind, meeting } = effect;
  const age = effectProgress(effect, now);
  if (kind === 'death') {
    const progress = reducedMotion ? 0.3 : Math.round(age * DEATH_ANIMATION_FRAMES) / DEATH_ANIMATION_FRAMES;
    const art = spriteAt(layout, meeting, 1.5, (context) => drawDeath(context, progress));
    return { ...art, cacheKey: `death ${progress}`, opacity: reducedMotion ? 1 - age : 1 };
  }
  if (kind === 'points') {
    const place = shifted(meeting, 'up', reducedMotion ? 1 : 0.6 + 0.8 * Math.sqrt(age));
    const size = Math.max(layout.cell * 0.9, 18);
    return { ...caption(layout, place, `${meeting.points}`, size, '#8ff0ff'), opacity: clamp(3 * (1 - age)) };
  }
  const ghost = poses.find(({ seat }) => seat === meeting.ghost) ?? meeting;
  const [dy, dx] = [ghost.row - meeting.row, ghost.col - meeting.col];
  const facing = dx < 0 ? 'left' : 'right';
  const art = spriteAt(layout, { row: meeting.row + dy * age, col: meeting.col + dx * age }, 1, (context) => {
    halo(context, 1, CREAM, 0.35);
    drawEyes(context, facing);
  });
  return { ...art, cacheKey: `trip ${facing}` };
}
