import type { Time } from './clock.ts';

/** Holds at most `burst` tokens, and gains `perSecond` each second. */
export class TokenBucket {
  readonly #burst: number;
  readonly #perSecond: number;
  #left: number;
  #at: Time = 0;

  constructor(burst: number, perSecond: number) {
    this.#burst = burst;
    this.#perSecond = perSecond;
    this.#left = burst;
  }

  left(now: Time): number {
    return Math.min(this.#burst, this.#left + ((now - this.#at) * this.#perSecond) / 1000);
  }

  /** When the balance is no longer negative: `now`, or later. */
  solventAt(now: Time): Time {
    return now + Math.max(0, Math.ceil((-1000 * this.left(now)) / this.#perSecond));
  }

  /** Takes `cost` tokens if that many are left, and returns whether it did. */
  spend(now: Time, cost = 1): boolean {
    const enough = this.left(now) >= cost;
    if (enough) this.charge(now, cost);
    return enough;
  }

  /** Takes `cost` tokens even if the balance goes negative. */
  charge(now: Time, cost: number): void {
    this.#left = this.left(now) - cost;
    this.#at = now;
  }
}
