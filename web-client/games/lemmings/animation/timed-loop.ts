/** A frame loop that can also sleep until a given time, such as that at which a marker fades. */
import { createFrameLoop, type FrameLoop } from '../../../kit/frame-loop.ts';

/** A `draw` function returns this if only a `wake` can change its picture. */
export const NEVER = Number.POSITIVE_INFINITY;

/** `draw` is given a `performance.now()` time, and returns the time at which its picture next changes. */
export function createTimedLoop(draw: (now: number) => number): FrameLoop {
  let timer: number | undefined;
  const loop = createFrameLoop((now) => {
    if (timer !== undefined) clearTimeout(timer);
    const next = draw(now);
    timer = next > now && next !== NEVER ? window.setTimeout(loop.wake, next - now) : undefined;
    return next <= now;
  });
  return loop;
}
