/** What part of the map is on the screen. */
import { clamp } from '../../../kit/math.ts';
import type { Gesture, Point } from '../../../kit/pan-zoom.ts';
import { type Bounds, PITCH } from './layout.ts';

/** The map's point in the middle of the frame, and pixels to a map unit. */
export interface Camera extends Point {
  readonly scale: number;
}

export interface Frame {
  readonly width: number;
  readonly height: number;
}

const FINGER_PX = 44;
const CLOSE_SCALE = 0.72;
const MOST_SCALE = 2.2;

export function showing(bounds: Bounds, frame: Frame): Camera {
  const scale = Math.min(frame.width / bounds.width, frame.height / bounds.height, MOST_SCALE);
  return { x: bounds.left + bounds.width / 2, y: bounds.top + bounds.height / 2, scale };
}

/** The whole map if a finger can then hit a room, or else a close look at `subject`. */
export function opening(map: Bounds, frame: Frame, subject: Bounds): Camera {
  const whole = showing(map, frame);
  if (whole.scale * PITCH >= FINGER_PX) return whole;
  return following({ ...whole, scale: CLOSE_SCALE }, map, frame, subject);
}

/** Centres on `subject` unless all of it is in sight already. It backs away to fit it, while a finger can hit a room. */
export function following(camera: Camera, map: Bounds, frame: Frame, subject: Bounds): Camera {
  const { x, y, scale: fitting } = showing(subject, frame);
  const scale = Math.min(camera.scale, Math.max(fitting, FINGER_PX / PITCH));
  const inSight =
    2 * Math.abs(x - camera.x) + subject.width <= frame.width / camera.scale &&
    2 * Math.abs(y - camera.y) + subject.height <= frame.height / camera.scale;
  return inSight ? camera : within({ x, y, scale }, map, frame);
}

export function steered(camera: Camera, map: Bounds, frame: Frame, { from, to, factor }: Gesture): Camera {
  const scale = clamp(camera.scale * factor, showing(map, frame).scale, MOST_SCALE);
  const x = camera.x + (from.x - frame.width / 2) / camera.scale - (to.x - frame.width / 2) / scale;
  const y = camera.y + (from.y - frame.height / 2) / camera.scale - (to.y - frame.height / 2) / scale;
  return within({ x, y, scale }, map, frame);
}

/** The map cannot be dragged out of sight. */
function within({ x, y, scale }: Camera, map: Bounds, frame: Frame): Camera {
  const middle = showing(map, frame);
  const spareX = Math.max(0, map.width - frame.width / scale) / 2;
  const spareY = Math.max(0, map.height - frame.height / scale) / 2;
  return {
    x: clamp(x, middle.x - spareX, middle.x + spareX),
    y: clamp(y, middle.y - spareY, middle.y + spareY),
    scale,
  };
}
