/** A figure's movement, in straight strides, one for each message. */
import type { Walk } from '../../../shared/protocol.ts';
import { clamp, distance, type Point } from '../../kit/math.ts';

/** A phone repeats its direction well within this time, so a figure stops by itself when its phone falls silent. */
const STRIDE_MS = 1000;

/** `start` is a `performance.now()` time. */
export interface Stride {
  readonly from: Point;
  readonly to: Point;
  readonly start: number;
  readonly ms: number;
}

export type Bounds = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

export function positionAt({ from, to, start, ms }: Stride, now: number): Point {
  const share = ms > 0 ? clamp((now - start) / ms) : 1;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** `speed` is in pixels a second, and is the same on a diagonal. A stride that meets an edge slides along it. */
export function strideFrom(from: Point, { x, y }: Walk, speed: number, bounds: Bounds, start: number): Stride {
  const reach = (speed * STRIDE_MS) / 1000 / Math.max(1, Math.hypot(x, y));
  const wanted = { x: from.x + x * reach, y: from.y + y * reach };
  const to = { x: clamp(wanted.x, bounds.left, bounds.right), y: clamp(wanted.y, bounds.top, bounds.bottom) };
  return { from, to, start, ms: STRIDE_MS * clamp(distance(from, to) / (distance(from, wanted) || 1)) };
}
