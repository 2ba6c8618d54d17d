export interface FrameLoop {
  /** Asks for a frame, unless one is already due. */
  wake(): void;
  /** After this, `wake` does nothing. */
  stop(): void;
}

/**
 * Calls `onFrame` on animation frames, with a `performance.now()` time. The loop starts asleep, and goes back to sleep
 * when `onFrame` returns false.
 */
export function createFrameLoop(onFrame: (now: number) => boolean): FrameLoop {
  let request: number | undefined;
  let stopped = false;
  const frame = (now: number): void => {
    request = undefined;
    if (onFrame(now)) wake();
  };
  const wake = (): void => {
    if (!stopped) request ??= requestAnimationFrame(frame);
  };
  const stop = (): void => {
    stopped = true;
    cancelAnimationFrame(request ?? 0);
  };
  return { wake, stop };
}
