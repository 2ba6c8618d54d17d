import { distance, type Point } from '../../../kit/math.ts';
import type { DrawnLemming } from '../animation/motion.ts';

const FINGER_PX = 36;
/** In cells. The pick radius is never smaller than this, at any zoom. */
const MIN_REACH = 1;
/** In cells, from a lemming's centre to the edges of its picture. */
const BODY = { x: 0.35, y: 0.5 };

/**
 * Of the accepted lemmings, returns the front one under the point, or else the nearest within the pick radius.
 * `figures` are in drawing order, from back to front.
 */
export function nearest(
  figures: readonly DrawnLemming[],
  point: Point,
  scale: number,
  accepts: (id: number) => boolean,
): DrawnLemming | undefined {
  const reach = Math.max(MIN_REACH, FINGER_PX / scale);
  const near = figures.filter((figure) => distance(figure, point) <= reach && accepts(figure.id)).reverse();
  const under = near.find(({ x, y }) => Math.abs(x - point.x) <= BODY.x && Math.abs(y - point.y) <= BODY.y);
  return under ?? near.sort((one, other) => distance(one, point) - distance(other, point))[0];
}
