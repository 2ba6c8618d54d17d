import { LIMITS } from '../../shared/limits.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { isCode, tidyCode } from '../../shared/room-code.ts';
import type { Clock } from '../clock.ts';
import type { Finder } from '../nodes/finder.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { hashToken } from '../tokens.ts';
import { AddressLimiter } from './address-limiter.ts';

const LIMIT = LIMITS.wrongCodesPerMinute;

/** Finds rooms by the codes that people type, and keeps an address from trying every code or password. */
export class RoomLocator {
  readonly #finder: Finder;
  readonly #password: string | undefined;
  readonly #guesses: AddressLimiter;

  constructor(finder: Finder, clock: Clock, password?: string) {
    this.#finder = finder;
    this.#password = password;
    this.#guesses = new AddressLimiter(clock, LIMIT, LIMIT / 60);
  }

  /** The code as it is kept, if there is such a room. */
  checkCode(typed: string, address: string): Promise<string | Refusal> {
    return this.#look(typed, address, async (code) => ((await this.#finder.has(code)) ? code : undefined));
  }

  /** The room, or the node that has it. */
  reach(typed: string, address: string): Promise<LiveRoom | URL | Refusal> {
    return this.#look(typed, address, (code) => this.#finder.reach(code));
  }

  /** Why this address may not make a room, if it may not. */
  checkPassword(typed: string, address: string): Refusal | undefined {
    if (!this.#password) return undefined;
    // Comparing hashes takes no longer for a guess that starts right.
    const right = hashToken(typed.normalize()) === hashToken(this.#password.normalize());
    return this.#barred(address) ?? (right ? undefined : this.#wrong(address, 'wrong-password'));
  }

  /** Past the limit a right code is refused too; otherwise the refusals would tell which codes are right. */
  async #look<Found>(
    typed: string,
    address: string,
    find: (code: string) => Promise<Found | undefined>,
  ): Promise<Found | Refusal> {
    const code = tidyCode(typed);
    const found =
      this.#barred(address) ?? (isCode(code) ? await find(code).catch(() => refuse('not-loaded')) : undefined);
    // Other guesses may have been counted while this one was looked up.
    return this.#barred(address) ?? found ?? this.#wrong(address, 'no-such-room');
  }

  #barred(address: string): Refusal | undefined {
    return this.#guesses.isSpent(address) ? refuse('too-many-guesses', { limit: LIMIT }) : undefined;
  }

  #wrong(address: string, code: 'no-such-room' | 'wrong-password'): Refusal {
    this.#guesses.charge(address, 1);
    return refuse(code);
  }
}
