import { distance, type Point } from '../../../kit/math.ts';
import type { DrawnLemming } from '../animation/motion.ts';

const FINGER_PX = 36;
/** In cells. The pick radius is never smaller than this, at any zoom. */
const MIN_REACH = 1;

/** Returns the nearest accepted lemming within the pick radius, by drawn position. A tie goes to the earlier one. */
export function nearest(
  figures: readonly DrawnLemming[],
  point: Point,
  scale: number,
  accepts: (id: number) => boolean,
): DrawnLemming | undefined {
  const reach = Math.max(MIN_REACH, FINGER_PX / scale);
  return figures
    .filter((figure) => distance(figure, point) <= reach && accepts(figure.id))
    .sort((one, other) => distance(one, point) - distance(other, point))[0];
}
