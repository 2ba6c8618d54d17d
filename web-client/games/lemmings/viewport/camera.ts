/** What part of the map is on the screen. */
import { clamp } from '../../../kit/math.ts';
import type { Gesture, Point } from '../../../kit/pan-zoom.ts';

/** The map's point at the frame's top left corner, in cells, and CSS pixels to a cell. */
export interface Camera {
  readonly left: number;
  readonly top: number;
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The map in cells, and the frame in CSS pixels. */
export interface Sizes {
  readonly map: Size;
  readonly frame: Size;
}

/** Lemmings that are smaller than this are hard to follow, so the camera opens closer. */
const LEAST_PLAYABLE = 14;
const CLOSE_SCALE = 24;
const MOST_FITTED = 72;
const MOST_SCALE = 96;
/** A map can be pulled this far past the frame's edge, to get it out from under the minimap. */
const OVERSHOOT_PX = 110;

export function sizeOf(rows: readonly string[]): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

export function fitted(sizes: Sizes): Camera {
  const { map, frame } = sizes;
  const scale = Math.min(frame.width / map.width, frame.height / map.height, MOST_FITTED);
  return within({ left: 0, top: 0, scale }, sizes);
}

export function opening(sizes: Sizes, entrance: Point): Camera {
  const whole = fitted(sizes);
  if (whole.scale >= LEAST_PLAYABLE) return whole;
  // Lemmings set off downwards and to the right, so more is shown on those sides.
  const [across, down] = [sizes.frame.width / CLOSE_SCALE, sizes.frame.height / CLOSE_SCALE];
  return within({ left: entrance.x - across / 3, top: entrance.y - down / 4, scale: CLOSE_SCALE }, sizes);
}

export function centred({ scale }: Camera, sizes: Sizes, { x, y }: Point): Camera {
  return within({ left: x - sizes.frame.width / scale / 2, top: y - sizes.frame.height / scale / 2, scale }, sizes);
}

export function steered(camera: Camera, sizes: Sizes, { from, to, factor }: Gesture): Camera {
  const scale = clamp(camera.scale * factor, fitted(sizes).scale, MOST_SCALE);
  const held = toMap(camera, from);
  return within({ left: held.x - to.x / scale, top: held.y - to.y / scale, scale }, sizes, OVERSHOOT_PX);
}

export function toMap({ left, top, scale }: Camera, { x, y }: Point): Point {
  return { x: left + x / scale, y: top + y / scale };
}

export function toFrame({ left, top, scale }: Camera, { x, y }: Point): Point {
  return { x: (x - left) * scale, y: (y - top) * scale };
}

/** `margin` is in cells, and counts outwards. */
export function sees(camera: Camera, frame: Size, point: Point, margin: number): boolean {
  const { x, y } = toFrame(camera, point);
  const spare = margin * camera.scale;
  return x >= -spare && y >= -spare && x <= frame.width + spare && y <= frame.height + spare;
}

export function seesAll(camera: Camera, { map, frame }: Sizes): boolean {
  return sees(camera, frame, { x: 0, y: 0 }, 0.1) && sees(camera, frame, { x: map.width, y: map.height }, 0.1);
}

/** Along a side on which the map fits, it is centred. */
function within({ left, top, scale }: Camera, { map, frame }: Sizes, overshootPx = 0): Camera {
  const held = (start: number, spare: number): number =>
    spare < 0.01 ? spare / 2 : clamp(start, 0 - overshootPx / scale, spare + overshootPx / scale);
  return {
    left: held(left, map.width - frame.width / scale),
    top: held(top, map.height - frame.height / scale),
    scale,
  };
}
