/** Paints the animated layer: fixtures, lemmings and overlays. */

import type { LemmingsInput, LemmingsView } from '../../../../shared/games/lemmings/view.ts';
import { type Box, type Context2D, fitLayer } from '../../../kit/canvas.ts';
import type { Occupant } from '../../../kit/game-client.ts';
import { type Look, lookOf } from '../../../kit/looks.ts';
import type { Point } from '../../../kit/math.ts';
import { clamp } from '../../../kit/math.ts';
import { prefersReducedMotion } from '../../../kit/media-queries.ts';
import type { Marker } from '../animation/cursors.ts';
import { type DrawnLemming, hasSkill, middleOf } from '../animation/motion.ts';
import { paintFixtures } from '../art/fixtures.ts';
import { paintAction, paintOverheadIcon, poseOf, type SpriteCache } from '../art/lemming-sprites.ts';
import {
  paintHint,
  paintMarker,
  paintOutline,
  paintPendingCells,
  paintPendingRing,
  paintTargetBrackets,
} from '../art/overlays.ts';
import { translated } from '../art/shapes.ts';
import { messages } from '../i18n/messages.ts';
import { type Camera, isVisible, toMap, toViewport } from './camera.ts';

/** An off-screen ping is shown this far inside the nearest edge. */
const EDGE_PX = 14;

export interface ViewportState {
  readonly view: LemmingsView;
  readonly occupants: readonly Occupant[];
  readonly camera: Camera;
  readonly box: Box;
  readonly seconds: number;
  readonly figures: readonly DrawnLemming[];
  readonly markers: readonly Marker[];
  readonly pending: readonly LemmingsInput[];
  /** The lemming that a click would pick. */
  readonly target: DrawnLemming | undefined;
  /** The square of cells that a click would change. */
  readonly brush: (Point & { readonly size: number }) | undefined;
}

export function render(context: Context2D, sprites: SpriteCache, state: ViewportState): void {
  const { view, camera, box, seconds } = state;
  const { left, top, scale } = camera;
  const { x: right, y: bottom } = toMap(camera, { x: box.width, y: box.height });
  fitLayer(context, box);
  sprites.setScale(scale * box.pixelRatio, seconds);
  translated(context, -left * scale, -top * scale, () => {
    context.scale(scale, scale);
    paintFixtures(context, view, { left, top, right, bottom }, prefersReducedMotion() ? 0 : seconds);
    paintCrowd(context, sprites, state);
  });
  paintPending(context, state);
  paintOverlays(context, state);
}

function paintPending(context: Context2D, { camera, figures, pending }: ViewportState): void {
  for (const input of pending) {
    if (input.type === 'assign') {
      const figure = figures.find(({ id }) => id === input.lemming);
      const at = figure && toViewport(camera, figure);
      if (at) translated(context, at.x, at.y, () => paintPendingRing(context, camera.scale));
    } else if (input.type === 'stroke' || input.type === 'build' || input.type === 'remove') {
      const { points, size } = input.type === 'stroke' ? input : { points: [input], size: 1 };
      const back = Math.floor((size - 1) / 2);
      const corners = points.map(({ row, col }) => toViewport(camera, { x: col - back, y: row - back }));
      paintPendingCells(context, corners, size * camera.scale);
    }
  }
}

function paintCrowd(
  context: Context2D,
  sprites: SpriteCache,
  { view, occupants, camera, box, figures, seconds }: ViewportState,
): void {
  if (view.rules === 'editor') return;
  const looks = new Map<string | null, Look>(occupants.map(({ seat, look }) => [seat, lookOf(look)]));
  const seen = figures.filter((figure) => isVisible(camera, box, figure, 3));
  const crowd = seen.map((figure) => {
    const animated = view.running || figure.moving || figure.fateProgress !== null;
    return poseOf(figure, looks.get(figure.lemming.by), animated ? seconds : null);
  });
  const pixels = camera.scale * box.pixelRatio;
  context.save();
  context.resetTransform();
  for (const { figure, pose } of crowd) {
    const feet = { x: (figure.x - camera.left) * pixels, y: (figure.y + 0.5 - camera.top) * pixels };
    if (figure.fateProgress === null) sprites.blit(context, pose, figure.lemming.direction, feet);
  }
  context.restore();
  for (const one of crowd) paintAction(context, sprites, one);
  if (view.rules === 'colony') return;
  for (const figure of seen)
    if (figure.fateProgress === null && hasSkill(figure.lemming))
      paintOverheadIcon(context, figure, looks.get(figure.lemming.by));
}

function paintOverlays(
  context: Context2D,
  { view, camera, box, seconds, markers, target, brush }: ViewportState,
): void {
  const over = (point: Point, paint: () => void): void => {
    const { x, y } = toViewport(camera, point);
    translated(context, x, y, paint);
  };
  const hint = view.rules === 'rescue' && view.hint;
  if (hint) {
    const label = messages.hintLabel(messages.skills[hint.skill].name, hint.direction);
    over(middleOf(hint), () => paintHint(context, hint, label, camera.scale, prefersReducedMotion() ? 0 : seconds));
  }
  if (target) over(target, () => paintTargetBrackets(context, camera.scale));
  if (brush) over(brush, () => paintOutline(context, brush.size * camera.scale));
  for (const marker of markers) {
    const { x, y } = toViewport(camera, marker);
    const keepPingInView = (along: number, length: number): number =>
      marker.type === 'ping' ? clamp(along, EDGE_PX, length - EDGE_PX) : along;
    translated(context, keepPingInView(x, box.width), keepPingInView(y, box.height), () =>
      paintMarker(context, marker),
    );
  }
}
