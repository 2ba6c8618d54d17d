import { performance } from 'node:perf_hooks';

const SAMPLE_MS = 500;
/** The weight of a new sample. Averaging keeps one slow task, such as parsing a large maze, from counting as overload. */
const SMOOTHING = 0.25;

/** A moving average of the utilization of the event loop, which all rooms share. */
export class LoadMonitor {
  /** From 0 to 1, over the last two seconds or so. */
  load = 0;
  #last = performance.eventLoopUtilization();
  readonly #timer = setInterval(() => this.#sample(), SAMPLE_MS).unref();

  stop(): void {
    clearInterval(this.#timer);
  }

  #sample(): void {
    const total = performance.eventLoopUtilization();
    const { utilization } = performance.eventLoopUtilization(total, this.#last);
    this.load += SMOOTHING * (utilization - this.load);
    this.#last = total;
  }
}
