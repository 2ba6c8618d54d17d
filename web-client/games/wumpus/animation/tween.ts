/** One loop of animation frames, which runs only while something moves. */
import { createFrameLoop } from '../../../kit/frame-loop.ts';
import { clamp } from '../../../kit/math.ts';
import { prefersReducedMotion } from '../../../kit/media-queries.ts';

const tweens = new Set<(now: number) => void>();
const frames = createFrameLoop((now) => {
  for (const advance of tweens) advance(now);
  return tweens.size > 0;
});

/** Calls `draw` in each frame for `ms`, with a share that ends at exactly 1. Returns a function that cancels it. */
export function tween(ms: number, draw: (share: number) => void): () => void {
  const start = performance.now();
  const advance = (now: number): void => {
    const share = clamp((now - start) / ms);
    if (share === 1) tweens.delete(advance);
    draw(share);
  };
  if (ms === 0 || prefersReducedMotion()) draw(1);
  else {
    tweens.add(advance);
    frames.wake();
  }
  return () => tweens.delete(advance);
}
