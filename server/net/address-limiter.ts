import type { Clock } from '../clock.ts';
import type { Time } from '../rooms/state/room.ts';
import { TokenBucket } from '../token-bucket.ts';

const FORGET_MS = 60_000;

/** An allowance for each address. One that has filled up again is forgotten. */
export class AddressLimiter {
  readonly #clock: Clock;
  readonly #burst: number;
  readonly #perSecond: number;
  readonly #byAddress = new Map<string, TokenBucket>();
  #forgotAt: Time = 0;

  constructor(clock: Clock, burst: number, perSecond: number) {
    this.#clock = clock;
    this.#burst = burst;
    this.#perSecond = perSecond;
  }

  isSpent(address: string): boolean {
    return (this.#byAddress.get(address)?.left(this.#clock.now()) ?? this.#burst) < 1;
  }

  charge(address: string, cost: number): void {
    const now = this.#clock.now();
    if (now >= this.#forgotAt + FORGET_MS) this.#forget(now);
    const allowance = this.#byAddress.get(address) ?? new TokenBucket(this.#burst, this.#perSecond);
    allowance.owe(now, cost);
    this.#byAddress.set(address, allowance);
  }

  #forget(now: Time): void {
    this.#forgotAt = now;
    for (const [address, allowance] of this.#byAddress) {
      if (allowance.left(now) === this.#burst) this.#byAddress.delete(address);
    }
  }
}
