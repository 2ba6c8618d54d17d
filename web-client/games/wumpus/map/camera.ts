import type { Point } from '../../../kit/math.ts';
import { clamp, type Size } from '../../../kit/math.ts';
import type { Gesture } from '../../../kit/pan-zoom.ts';
import { type Bounds, ROOM_SPACING } from './layout.ts';

/** The point is the map position at the viewport's centre. `scale` is CSS pixels per map unit. */
export interface CaveCamera extends Point {
  readonly scale: number;
}

const FINGER_PX = 44;
/** Rooms shrink to this when that is the only way to show all that can be picked. */
const LEAST_ROOM_PX = 30;
const CLOSE_SCALE = 0.72;
const MAX_SCALE = 2.2;
/** How much larger than the whole map's a close-up's scale may be. */
const CLOSE_UP = 1.7;

export function fitCamera(bounds: Bounds, viewport: Size): CaveCamera {
  const scale = Math.min(viewport.width / bounds.width, viewport.height / bounds.height, MAX_SCALE);
  return { x: bounds.left + bounds.width / 2, y: bounds.top + bounds.height / 2, scale };
}

/** Shows the whole map if rooms are then large enough to tap, and otherwise zooms in on `target`. */
export function initialCamera(map: Bounds, viewport: Size, target: Bounds): CaveCamera {
  const whole = fitCamera(map, viewport);
  if (whole.scale * ROOM_SPACING >= FINGER_PX) return whole;
  return followCamera({ ...whole, scale: CLOSE_SCALE }, map, viewport, target);
}

/** Centres on `target` unless it is fully visible. Rooms are then at least a finger wide, unless it only fits with smaller ones. */
export function followCamera(camera: CaveCamera, map: Bounds, viewport: Size, target: Bounds): CaveCamera {
  const { x, y, scale: fitting } = fitCamera(target, viewport);
  const scale = Math.min(
    Math.max(camera.scale, FINGER_PX / ROOM_SPACING),
    Math.max(fitting, LEAST_ROOM_PX / ROOM_SPACING),
  );
  const inSight =
    2 * Math.abs(x - camera.x) + target.width <= viewport.width / camera.scale &&
    2 * Math.abs(y - camera.y) + target.height <= viewport.height / camera.scale;
  return inSight ? camera : clampToMap({ x, y, scale }, map, viewport);
}

/** For a clip, which is watched from afar and never tapped. */
export function closeUpCamera(map: Bounds, viewport: Size, target: Bounds): CaveCamera {
  const { x, y, scale } = fitCamera(target, viewport);
  return clampToMap({ x, y, scale: Math.min(scale, CLOSE_UP * fitCamera(map, viewport).scale) }, map, viewport);
}

export function applyGesture(
  camera: CaveCamera,
  map: Bounds,
  viewport: Size,
  { from, to, factor }: Gesture,
): CaveCamera {
  const scale = clamp(camera.scale * factor, fitCamera(map, viewport).scale, MAX_SCALE);
  const x = camera.x + (from.x - viewport.width / 2) / camera.scale - (to.x - viewport.width / 2) / scale;
  const y = camera.y + (from.y - viewport.height / 2) / camera.scale - (to.y - viewport.height / 2) / scale;
  return clampToMap({ x, y, scale }, map, viewport);
}

function clampToMap({ x, y, scale }: CaveCamera, map: Bounds, viewport: Size): CaveCamera {
  const middle = fitCamera(map, viewport);
  const spareX = Math.max(0, map.width - viewport.width / scale) / 2;
  const spareY = Math.max(0, map.height - viewport.height / scale) / 2;
  return {
    x: clamp(x, middle.x - spareX, middle.x + spareX),
    y: clamp(y, middle.y - spareY, middle.y + spareY),
    scale,
  };
}
