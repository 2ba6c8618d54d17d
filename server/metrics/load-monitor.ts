import { performance } from 'node:perf_hooks';
import type { Breather } from '../net/breather.ts';

const SAMPLE_MS = 500;
/** The weight of each sample. One slow moment, such as reading a large maze, does not make a busy server. */
const SMOOTHING = 0.25;

/** How busy the one thread is that all rooms share. */
export class LoadMonitor {
  /** From 0 to 1, over the last two seconds or so. */
  load = 0;
  readonly #breather: Breather;
  #last = { ...performance.eventLoopUtilization(), slept: 0 };
  readonly #timer = setInterval(() => this.#sample(), SAMPLE_MS).unref();

  constructor(breather: Breather) {
    this.#breather = breather;
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #sample(): void {
    const total = { ...performance.eventLoopUtilization(), slept: this.#breather.sleptMs };
    const { active, idle } = performance.eventLoopUtilization(total, this.#last);
    const busy = active - (total.slept - this.#last.slept);
    this.load += SMOOTHING * (busy / (active + idle) - this.load);
    this.#last = total;
  }
}
