import type { ClockMessage } from '../../shared/protocol.ts';
import { clamp } from '../kit/math.ts';

const SAMPLES = 16;
/** The time between two questions: until half of the samples are in, and from then on. */
const ASK_EVERY_MS = { first: 150, later: 1000 };
/** For a message that is slower than the samples, and for the time from drawing a frame to a key that answers it. */
const MARGIN_MS = 30;
/** A sample that is more than this over the fastest is from a stall. */
const MAX_JITTER_MS = 150;
/** How much faster or slower than real time the clock runs while it adjusts. */
const SLEW = 0.1;

/** Estimates the server's clock at the moment by which a message that is sent now will have arrived. */
export class InputClock {
  readonly #ask: (sent: number) => void;
  /** Each is the server's time of an arrival, less the page's time of sending. */
  #samples: number[] = [];
  #offset: number | undefined;
  #askedAt = -Infinity;
  #readAt = 0;

  constructor(ask: (sent: number) => void) {
    this.#ask = ask;
  }

  add({ sent, now }: ClockMessage): void {
    this.#samples = [...this.#samples, now - sent].slice(-SAMPLES);
  }

  /** A new connection may be to another node, with another clock. */
  reset(): void {
    this.#samples = [];
    this.#offset = undefined;
  }

  /** Undefined until the server has answered. It is asked only for as long as the clock is being read. */
  read(pageTime: number): number | undefined {
    const samples = this.#samples;
    if (pageTime - this.#askedAt >= ASK_EVERY_MS[samples.length < SAMPLES / 2 ? 'first' : 'later']) {
      this.#askedAt = pageTime;
      this.#ask(performance.now());
    }
    if (samples.length === 0) return undefined;
    const usual = Math.min(...samples) + MAX_JITTER_MS;
    const wanted = Math.max(...samples.filter((sample) => sample <= usual)) + MARGIN_MS;
    // A large error, as from a first answer that was stalled, would take too long to adjust away.
    const offset =
      this.#offset !== undefined && Math.abs(wanted - this.#offset) <= MAX_JITTER_MS ? this.#offset : wanted;
    const most = SLEW * Math.max(0, pageTime - this.#readAt);
    this.#offset = offset + clamp(wanted - offset, -most, most);
    this.#readAt = pageTime;
    return pageTime + this.#offset;
  }
}
