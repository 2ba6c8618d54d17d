/** Builds the sprites of one frame. */

import { clamp } from '../../../kit/math.ts';
import type { Sprite } from '../../../kit/sprites.ts';
import { type Effect, effectProgress } from '../animation/effects.ts';
import { type BoardLayout, spriteAt } from '../art/board-layout.ts';
import { ART } from '../art/catalogue.ts';
import { caption, labelSprites, type NameLabel } from '../art/labels.ts';
import { pulse } from '../art/shapes.ts';
import { shifted, sizeOf } from '../geometry.ts';
import { messages } from '../i18n/messages.ts';
import { isVersus } from '../roles.ts';
import { arrowSprites, bodySprites, nameLabel, ringSprites } from './actor-sprites.ts';
import { lightAt, trailSprites } from './fog.ts';
import type { RenderState } from './render-state.ts';

/** About one per screen frame of the death animation. Each is cached as a sprite. */
const DEATH_ANIMATION_FRAMES = 45;
/** Each size of a power pellet's glow is cached too, because a scaled copy costs several times a plain one. */
const GLOW_SIZES = 12;

/**
 * In drawing order. What changes least is lowest, where it can stay on the canvas. Labels are below the actors, so that a
 * name never hides a ghost.
 */
export function buildSprites(layout: BoardLayout, renderState: RenderState): Sprite[] {
  const { view, phase } = renderState;
  const lights: Sprite[] = [];
  const rings: Sprite[] = [];
  const labels: NameLabel[] = [];
  const bodies: Sprite[] = [];
  const arrows: Sprite[] = [];
  // The first actor is drawn on top.
  for (const pose of renderState.poses) {
    if (phase === 'dying' && pose.role === 'pacman') continue;
    const body = bodySprites(layout, renderState, pose);
    lights.unshift(body.shift() as Sprite);
    bodies.unshift(...body);
    rings.unshift(...ringSprites(layout, renderState, pose));
    arrows.unshift(...arrowSprites(layout, renderState, pose));
    const label = phase !== 'dying' && nameLabel(layout, renderState, pose);
    if (label) labels.push(label);
  }
  const trail = isVersus(view) ? trailSprites(layout, renderState, view) : [];
  return trail.concat(
    powerGlows(layout, renderState),
    fruitSprites(layout, renderState),
    lights,
    rings,
    labelSprites(layout, labels),
    bodies,
    arrows,
    renderState.effects.map((effect) => effectSprite(layout, renderState, effect)),
    phase === 'ready' ? [readyBanner(layout, renderState)] : [],
  );
}

function powerGlows(layout: BoardLayout, renderState: RenderState): Sprite[] {
  const art = ART.power(0.75 + (0.25 * Math.round(pulse(renderState.clock, 900) * GLOW_SIZES)) / GLOW_SIZES);
  return renderState.powerPellets.map((cell) => spriteAt(layout, cell, art, lightAt(renderState, cell)));
}

function fruitSprites(layout: BoardLayout, { view, clock }: RenderState): Sprite[] {
  if (!('fruit' in view) || !view.fruit) return [];
  return [spriteAt(layout, view.fruit, ART.fruit(view.level), 1, 0.9 + 0.1 * pulse(clock, 700))];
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
    return spriteAt(layout, meeting, ART.death(progress), reducedMotion ? 1 - age : 1);
  }
  if (kind === 'points') {
    const place = shifted(meeting, 'up', reducedMotion ? 1 : 0.6 + 0.8 * Math.sqrt(age));
    const size = Math.max(layout.cell * 0.9, 18);
    return { ...caption(layout, place, `${meeting.points}`, size, '#8ff0ff'), opacity: clamp(3 * (1 - age)) };
  }
  const ghost = poses.find(({ seat }) => seat === meeting.ghost) ?? meeting;
  const [dy, dx] = [ghost.row - meeting.row, ghost.col - meeting.col];
  const place = { row: meeting.row + dy * age, col: meeting.col + dx * age };
  return spriteAt(layout, place, ART.flyingEyes(dx < 0 ? 'left' : 'right'));
}
