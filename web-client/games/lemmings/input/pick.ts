import { distance, type Point } from '../../../kit/math.ts';
import type { DrawnLemming } from '../animation/motion.ts';

const FINGER_PX = 36;
/** However close the camera is, a tap this many cells from a lemming's middle still picks it. */
const MIN_REACH = 1;

/** The nearest lemming, as drawn, that is accepted and within a finger's reach. Of two as near, the earlier. */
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
