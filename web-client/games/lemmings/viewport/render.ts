/** Paints one frame of everything that moves. */

import type { LemmingsView } from '../../../../shared/games/lemmings/view.ts';
import { type Box, fitLayer, type Pen, prefersCalm } from '../../../kit/canvas.ts';
import type { Occupant } from '../../../kit/game-client.ts';
import { type Look, lookOf } from '../../../kit/looks.ts';
import { clamp } from '../../../kit/math.ts';
import type { Point } from '../../../kit/pan-zoom.ts';
import type { Mark } from '../animation/cursors.ts';
import { type Figure, middleOf } from '../animation/motion.ts';
import { paintFixtures } from '../art/fixtures.ts';
import { paintAction, paintToken, posed, type Wardrobe } from '../art/lemming-sprites.ts';
import { paintHint, paintMark, paintOutline, paintSights } from '../art/overlays.ts';
import { at } from '../art/shapes.ts';
import { messages } from '../i18n/messages.ts';
import { type Camera, sees, toFrame, toMap } from './camera.ts';

/** A ping that is out of sight is shown this far inside the nearest edge. */
const EDGE_PX = 14;

export interface Frame {
  readonly view: LemmingsView;
  readonly occupants: readonly Occupant[];
  readonly camera: Camera;
  readonly box: Box;
  readonly seconds: number;
  readonly figures: readonly Figure[];
  readonly marks: readonly Mark[];
  /** The lemming that a click would pick. */
  readonly target: Figure | undefined;
  /** The square of cells that a click would change. */
  readonly brush: (Point & { readonly size: number }) | undefined;
}

export function paintFrame(pen: Pen, wardrobe: Wardrobe, frame: Frame): void {
  const { view, camera, box, seconds } = frame;
  const { left, top, scale } = camera;
  const { x: right, y: bottom } = toMap(camera, { x: box.width, y: box.height });
  fitLayer(pen, box);
  wardrobe.fit(scale * box.density, seconds);
  at(pen, -left * scale, -top * scale, () => {
    pen.scale(scale, scale);
    paintFixtures(pen, view, { left, top, right, bottom }, prefersCalm() ? 0 : seconds);
    paintCrowd(pen, wardrobe, frame);
  });
  paintOverlays(pen, frame);
}

function paintCrowd(pen: Pen, wardrobe: Wardrobe, { view, occupants, camera, box, figures, seconds }: Frame): void {
  if (view.rules === 'editor') return;
  const looks = new Map<string | null, Look>(occupants.map(({ seat, look }) => [seat, lookOf(look)]));
  const seen = figures.filter((figure) => sees(camera, box, figure, 3));
  // Those with a skill go in front, where a crowd cannot hide them.
  const skilled = seen.filter(({ lemming }) => lemming.by !== null);
  const crowd = [...seen.filter(({ lemming }) => lemming.by === null), ...skilled].map((figure) => {
    const lively = view.running || figure.moving || figure.ending !== null;
    return posed(figure, looks.get(figure.lemming.by), lively ? seconds : null);
  });
  const pixels = camera.scale * box.density;
  pen.save();
  pen.resetTransform();
  for (const { figure, pose } of crowd) {
    const feet = { x: (figure.x - camera.left) * pixels, y: (figure.y + 0.5 - camera.top) * pixels };
    if (figure.ending === null) wardrobe.copy(pen, pose, figure.lemming.direction, feet);
  }
  pen.restore();
  for (const one of crowd) paintAction(pen, wardrobe, one);
  if (view.rules === 'colony') return;
  for (const figure of skilled) if (figure.ending === null) paintToken(pen, figure, looks.get(figure.lemming.by));
}

function paintOverlays(pen: Pen, { view, camera, box, seconds, marks, target, brush }: Frame): void {
  const over = (point: Point, paint: () => void): void => {
    const { x, y } = toFrame(camera, point);
    at(pen, x, y, paint);
  };
  const hint = view.rules === 'rescue' && view.hint;
  if (hint) {
    const label = messages.hintLabel(messages.skills[hint.skill].name, hint.direction);
    over(middleOf(hint), () => paintHint(pen, hint, label, camera.scale, prefersCalm() ? 0 : seconds));
  }
  if (target) over(target, () => paintSights(pen, camera.scale));
  if (brush) over(brush, () => paintOutline(pen, brush.size * camera.scale));
  for (const mark of marks) {
    const { x, y } = toFrame(camera, mark);
    const held = (along: number, length: number): number =>
      mark.type === 'ping' ? clamp(along, EDGE_PX, length - EDGE_PX) : along;
    at(pen, held(x, box.width), held(y, box.height), () => paintMark(pen, mark));
  }
}
