import { LIMITS } from '../../shared/limits.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { tidyCode } from '../../shared/room-code.ts';
import type { Clock } from '../rooms/clock.ts';
import type { Directory } from '../rooms/directory.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { hashToken } from '../rooms/tokens.ts';
import { Allowances } from './allowances.ts';

const LIMIT = LIMITS.wrongCodesPerMinute;

/** Finds rooms by the codes that people type, and keeps an address from trying every code or password. */
export class Doorman {
  readonly #directory: Directory;
  readonly #password: string | undefined;
  readonly #guesses: Allowances;

  constructor(directory: Directory, clock: Clock, password?: string) {
    this.#password = password;
    this.#directory = directory;
    this.#guesses = new Allowances(clock, LIMIT, LIMIT / 60);
  }

  /** Past the limit a right code is refused too; otherwise the refusals would tell which codes are right. */
  find(typed: string, address: string): LiveRoom | Refusal {
    return this.#barred(address) ?? this.#directory.find(tidyCode(typed)) ?? this.#wrong(address, 'no-such-room');
  }

  /** Why this address may not make a room, if it may not. */
  checkPassword(typed: string, address: string): Refusal | undefined {
    if (!this.#password) return undefined;
    // Comparing hashes takes no longer for a guess that starts right.
    const right = hashToken(typed.normalize()) === hashToken(this.#password.normalize());
    return this.#barred(address) ?? (right ? undefined : this.#wrong(address, 'wrong-password'));
  }

  #barred(address: string): Refusal | undefined {
    return this.#guesses.isSpent(address) ? refuse('too-many-guesses', { limit: LIMIT }) : undefined;
  }

  #wrong(address: string, code: 'no-such-room' | 'wrong-password'): Refusal {
    this.#guesses.charge(address, 1);
    return refuse(code);
  }
}
