/** An animation loop that requests no frames while there is nothing new to draw. */
export interface FrameLoop {
  /** Requests one frame. Call it when something that is drawn has changed. */
  wake(): void;
  stop(): void;
}

/** A `draw` function returns this if only a `wake` can change its picture. */
export const NEVER = Number.POSITIVE_INFINITY;

/** `draw` is given a `performance.now()` time, and returns the time at which its picture next changes. */
export function createFrameLoop(draw: (now: number) => number): FrameLoop {
  let request: number | undefined;
  let timer: number | undefined;
  let stopped = false;

  const frame = (now: number): void => {
    request = undefined;
    const next = draw(now);
    if (next <= now) wake();
    else if (next !== NEVER) timer = window.setTimeout(wake, next - now);
  };
  const wake = (): void => {
    if (timer !== undefined) clearTimeout(timer);
    timer = undefined;
    if (!stopped) request ??= requestAnimationFrame(frame);
  };
  const stop = (): void => {
    stopped = true;
    clearTimeout(timer);
    if (request !== undefined) cancelAnimationFrame(request);
  };
  return { wake, stop };
}
