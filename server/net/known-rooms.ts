import { LIMITS } from '../../shared/limits.ts';
import type { Clock, Time } from '../clock.ts';

const WINDOW_MS = 10 * 60_000;
const KEEP_MS = 3 * 60 * 60_000;
const ROOMS_PER_ADDRESS = 32;

interface Visits {
  /** The latest last. */
  readonly right: readonly string[];
  readonly at: Time;
}

/**
 * The codes that each address has got right, so that a class's typing mistakes do not lock it out of its own room. Strangers
 * can share an address, so the exception ends after a number of wrong codes that keeps guessing as slow as it otherwise is.
 */
export class KnownRooms {
  readonly #clock: Clock;
  readonly #visits = new Map<string, Visits>();
  /** In this window. A page that tries one wrong code again and again counts once. */
  readonly #wrong = new Map<string, Set<string>>();
  #windowAt: Time = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  admits(address: string, code: string): boolean {
    this.#sweep();
    const isForgiven = (this.#wrong.get(address)?.size ?? 0) < LIMITS.forgivenCodes;
    return isForgiven && this.#visits.get(address)?.right.includes(code) === true;
  }

  noteRight(address: string, code: string): void {
    const others = this.#visits.get(address)?.right.filter((other) => other !== code) ?? [];
    this.#visits.set(address, { right: [...others, code].slice(-ROOMS_PER_ADDRESS), at: this.#clock.now() });
  }

  noteWrong(address: string, code: string): void {
    if (!this.#visits.has(address)) return;
    const wrong = this.#wrong.get(address) ?? new Set();
    if (wrong.size < LIMITS.forgivenCodes) this.#wrong.set(address, wrong.add(code));
  }

  #sweep(): void {
    const now = this.#clock.now();
    if (now < this.#windowAt + WINDOW_MS) return;
    this.#windowAt = now;
    this.#wrong.clear();
    for (const [address, { at }] of this.#visits) if (now >= at + KEEP_MS) this.#visits.delete(address);
  }
}
