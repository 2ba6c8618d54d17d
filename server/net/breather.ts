import { performance } from 'node:perf_hooks';
import type { Clock } from '../clock.ts';

/** Messages that come closer together than this are worth reading in batches. */
const DENSE_MS = 2;
const LONGEST_MS = 10;
/** What came meanwhile is read in this time before the next tick, and so is not a tick late. */
const MARGIN_MS = 2;
/** Each turn of the event loop accepts one connection, so it must turn freely while people are arriving. */
const ARRIVALS_MS = 100;

const NEVER_SET = new Int32Array(new SharedArrayBuffer(4));

/**
 * Waking a thread costs more than the message that wakes it. So while messages come thick and fast the server sleeps
 * through them, for a few ms and never past a tick, and then reads them together. At a party's load it never does.
 */
export class Breather {
  /** All the time that it has slept, which the event loop counts as busy. */
  sleptMs = 0;
  readonly #clock: Clock;
  #heardAt = 0;
  #arrivedAt = 0;
  #batch = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  arrived(): void {
    this.#arrivedAt = performance.now();
  }

  heard(): void {
    if (this.#batch++ === 0) setImmediate(this.#breathe);
  }

  readonly #breathe = (): void => {
    const start = performance.now();
    const dense = start - this.#heardAt < DENSE_MS * this.#batch && start - this.#arrivedAt > ARRIVALS_MS;
    this.#heardAt = start;
    this.#batch = 0;
    const ms = dense ? Math.min(LONGEST_MS, (this.#clock.freeMs?.() ?? 0) - MARGIN_MS) : 0;
    if (ms < 1) return;
    Atomics.wait(NEVER_SET, 0, 0, ms);
    this.sleptMs += performance.now() - start;
  };
}
