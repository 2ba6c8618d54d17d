import { LIMITS } from '../../shared/limits.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { tidyCode } from '../../shared/room-code.ts';
import { Allowance } from '../rooms/allowance.ts';
import type { Clock } from '../rooms/clock.ts';
import type { Directory } from '../rooms/directory.ts';
import type { LiveRoom } from '../rooms/live-room.ts';

const LIMIT = LIMITS.wrongCodesPerMinute;

/** Finds rooms by the codes that people type, and keeps an address from trying every code. */
export class Doorman {
  readonly #directory: Directory;
  readonly #clock: Clock;
  readonly #guessers = new Map<string, Allowance>();

  constructor(directory: Directory, clock: Clock) {
    this.#directory = directory;
    this.#clock = clock;
  }

  /** Past the limit a right code is refused too; otherwise the refusals would tell which codes are right. */
  find(typed: string, address: string): LiveRoom | Refusal {
    const now = this.#clock.now();
    const guesses = this.#guessers.get(address) ?? new Allowance(LIMIT, LIMIT / 60);
    if (guesses.left(now) < 1) return refuse('too-many-guesses', { limit: LIMIT });
    const room = this.#directory.find(tidyCode(typed));
    if (room) return room;
    guesses.spend(now);
    this.#guessers.set(address, guesses);
    return refuse('no-such-room');
  }

  /** Forgets the addresses whose wrong codes no longer count. */
  forget(): void {
    for (const [address, guesses] of this.#guessers) {
      if (guesses.left(this.#clock.now()) === LIMIT) this.#guessers.delete(address);
    }
  }
}
