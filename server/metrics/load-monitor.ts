import { performance } from 'node:perf_hooks';

const SAMPLE_MS = 500;
/** The weight of each sample. One slow moment, such as reading a large maze, does not make a busy server. */
const SMOOTHING = 0.25;

/** How busy the one thread is that all rooms share. */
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
