import type { Point } from '../../../kit/math.ts';
import { clamp, type Size } from '../../../kit/math.ts';
import type { Gesture } from '../../../kit/pan-zoom.ts';
import type { Area } from '../art/shapes.ts';

/** `left` and `top` are the map position of the viewport's corner, in cells. `scale` is CSS pixels per cell. */
export interface Camera {
  readonly left: number;
  readonly top: number;
  readonly scale: number;
}

/** The map in cells, and the viewport in CSS pixels. */
export interface Sizes {
  readonly map: Size;
  readonly viewport: Size;
}

/** Lemmings are hard to follow below this scale, so the camera then starts zoomed in. */
const MIN_PLAYABLE_SCALE = 14;
const CLOSE_SCALE = 24;
/** A phone then shows about one colony's share of a battle's map. */
const BATTLE_SCALE = 17;
/** The least that a close-up shows round a point, in cells. */
const CLOSE_UP: Size = { width: 22, height: 12 };
const MAX_FITTED_SCALE = 72;
const MAX_SCALE = 96;
/** The map can be dragged this far past the viewport's edge, to move it out from under the minimap or a button. */
const OVERSHOOT_PX = 150;

export function sizeOf(rows: readonly string[]): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function fitCamera(sizes: Sizes): Camera {
  const { map, viewport } = sizes;
  const scale = Math.min(viewport.width / map.width, viewport.height / map.height, MAX_FITTED_SCALE);
  return clampToMap({ left: 0, top: 0, scale }, sizes);
}

export function initialCamera(sizes: Sizes, entrance: Point): Camera {
  const whole = fitCamera(sizes);
  if (whole.scale >= MIN_PLAYABLE_SCALE) return whole;
  // Lemmings set off downwards and to the right, so more is shown on those sides.
  const [across, down] = [sizes.viewport.width / CLOSE_SCALE, sizes.viewport.height / CLOSE_SCALE];
  return clampToMap({ left: entrance.x - across / 3, top: entrance.y - down / 4, scale: CLOSE_SCALE }, sizes);
}

/** Shows the entrance, below the minimap, and as much as it can of the way to the exit. */
export function battleCamera(sizes: Sizes, entrance: Point, exit: Point): Camera {
  const whole = fitCamera(sizes);
  if (whole.scale >= MIN_PLAYABLE_SCALE) return whole;
  const scale = clamp(sizes.viewport.height / sizes.map.height, BATTLE_SCALE, CLOSE_SCALE);
  const [across, down] = [sizes.viewport.width / scale, sizes.viewport.height / scale];
  const middle = entrance.x + clamp((exit.x - entrance.x) / 2, -across / 3, across / 3);
  return clampToMap({ left: middle - across / 2, top: entrance.y - down / 4, scale }, sizes);
}

/** Shows `points` and their surroundings, and never less closely than the whole map. */
export function closeUpCamera(sizes: Sizes, points: readonly Point[]): Camera {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const { width, height } = sizes.viewport;
  const whole = fitCamera(sizes);
  const close = Math.min(width / (right - left + CLOSE_UP.width), height / (bottom - top + CLOSE_UP.height));
  const scale = clamp(close, whole.scale, MAX_FITTED_SCALE);
  // Lemmings mostly come from above.
  return centreOn({ ...whole, scale }, sizes, { x: (left + right) / 2, y: (top + bottom) / 2 - CLOSE_UP.height / 5 });
}

export function centreOn({ scale }: Camera, sizes: Sizes, { x, y }: Point): Camera {
  return clampToMap(
    { left: x - sizes.viewport.width / scale / 2, top: y - sizes.viewport.height / scale / 2, scale },
    sizes,
  );
}

export function applyGesture(camera: Camera, sizes: Sizes, { from, to, factor }: Gesture): Camera {
  const scale = clamp(camera.scale * factor, fitCamera(sizes).scale, MAX_SCALE);
  const held = toMap(camera, from);
  const zoomsOutInPlace = factor < 1 && from.x === to.x && from.y === to.y;
  const moved = { left: held.x - to.x / scale, top: held.y - to.y / scale, scale };
  return clampToMap(moved, sizes, zoomsOutInPlace ? 0 : OVERSHOOT_PX);
}

export function toMap({ left, top, scale }: Camera, { x, y }: Point): Point {
  return { x: left + x / scale, y: top + y / scale };
}

export function toViewport({ left, top, scale }: Camera, { x, y }: Point): Point {
  return { x: (x - left) * scale, y: (y - top) * scale };
}

export function visibleArea({ left, top, scale }: Camera, { width, height }: Size): Area {
  return { left, top, right: left + width / scale, bottom: top + height / scale };
}

/** `margin` is in cells. A positive margin enlarges the visible area. */
export function isVisible(camera: Camera, viewport: Size, point: Point, margin: number): boolean {
  const { x, y } = toViewport(camera, point);
  const spare = margin * camera.scale;
  return x >= -spare && y >= -spare && x <= viewport.width + spare && y <= viewport.height + spare;
}

export function showsWholeMap(camera: Camera, { map, viewport }: Sizes): boolean {
  return (
    isVisible(camera, viewport, { x: 0, y: 0 }, 0.1) &&
    isVisible(camera, viewport, { x: map.width, y: map.height }, 0.1)
  );
}

/** With no overshoot, this centres the map on any axis on which it fits. */
function clampToMap({ left, top, scale }: Camera, { map, viewport }: Sizes, overshootPx = 0): Camera {
  const held = (start: number, spare: number): number => {
    const [least, most] = spare < 0.01 ? [spare / 2, spare / 2] : [0, spare];
    return clamp(start, least - overshootPx / scale, most + overshootPx / scale);
  };
  return {
    left: held(left, map.width - viewport.width / scale),
    top: held(top, map.height - viewport.height / scale),
    scale,
  };
}
