import type { Clock, Time } from '../clock.ts';
import { TokenBucket } from '../token-bucket.ts';

const SWEEP_MS = 60_000;

/**
 * A token bucket for each IP address. Full buckets are dropped, to bound memory.
 * @fastify/rate-limit has only fixed windows and a cost of one, and so cannot express bursts or a cost by size.
 */
export class AddressLimiter {
  readonly #clock: Clock;
  readonly #burst: number;
  readonly #perSecond: number;
  readonly #byAddress = new Map<string, TokenBucket>();
  #sweptAt: Time = 0;

  constructor(clock: Clock, burst: number, perSecond: number) {
    this.#clock = clock;
    this.#burst = burst;
    this.#perSecond = perSecond;
  }

  isExhausted(address: string): boolean {
    return (this.#byAddress.get(address)?.left(this.#clock.now()) ?? this.#burst) < 1;
  }

  charge(address: string, cost: number): void {
    const now = this.#clock.now();
    if (now >= this.#sweptAt + SWEEP_MS) this.#sweep(now);
    const bucket = this.#byAddress.get(address) ?? new TokenBucket(this.#burst, this.#perSecond);
    bucket.charge(now, cost);
    this.#byAddress.set(address, bucket);
  }

  #sweep(now: Time): void {
    this.#sweptAt = now;
    for (const [address, bucket] of this.#byAddress) {
      if (bucket.left(now) === this.#burst) this.#byAddress.delete(address);
    }
  }
}
