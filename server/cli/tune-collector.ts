import { setFlagsFromString } from 'node:v8';

/**
 * A match's state lives for one tick. While many people join, collections come more often than ticks, so V8 takes such objects for
 * long-lived and allocates them in the old generation from then on, where only a full collection frees them. This turns that off.
 * It affects the whole process, so the library leaves it to its caller. docs/performance.md has the gain.
 */
export function tuneCollector(): void {
  setFlagsFromString('--no-allocation-site-pretenuring');
}
