import { LIMITS } from '../../shared/limits.ts';
import { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { isCode, tidyCode } from '../../shared/room-code.ts';
import type { Clock } from '../clock.ts';
import type { Finder } from '../nodes/finder.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import { hashToken } from '../tokens.ts';
import { AddressLimiter } from './address-limiter.ts';
import { KnownRooms } from './known-rooms.ts';

const LIMIT = LIMITS.wrongCodesPerMinute;

/** Finds rooms by the codes that people type, and limits each address's wrong guesses of codes and the password. */
export class RoomLocator {
  readonly #finder: Finder;
  readonly #password: string | undefined;
  readonly #guesses: AddressLimiter;
  readonly #known: KnownRooms;

  constructor(finder: Finder, clock: Clock, password?: string) {
    this.#finder = finder;
    this.#password = password;
    this.#guesses = new AddressLimiter(clock, LIMIT, LIMIT / 60);
    this.#known = new KnownRooms(clock);
  }

  /** Returns the normalized code if the room exists. */
  checkCode(typed: string, address: string): Promise<string | Refusal> {
    return this.#lookUp(typed, address, async (code) => ((await this.#finder.has(code)) ? code : undefined));
  }

  /** Returns the room if it is on this node, or the URL of the node that has it. */
  locate(typed: string, address: string): Promise<LiveRoom | URL | Refusal> {
    return this.#lookUp(typed, address, (code) => this.#finder.locate(code));
  }

  /** Returns a refusal if the password is wrong, or if the address has guessed wrong too often. */
  checkPassword(typed: string, address: string): Refusal | undefined {
    if (!this.#password) return undefined;
    // Normalizing takes quadratic time on a run of accents. No form of a text is over four times as long as another.
    const guess = typed.slice(0, 4 * this.#password.length + 1);
    // Hashes are compared, so that timing does not reveal how much of a guess is right.
    const right = hashToken(guess.normalize()) === hashToken(this.#password.normalize());
    return this.checkLimit(address) ?? (right ? undefined : this.#refuseGuess(address, 'wrong-password'));
  }

  /** Over the limit, valid codes are refused too, unless the address has used them. Otherwise the difference would reveal which codes exist. */
  async #lookUp<Found>(
    typed: string,
    address: string,
    find: (code: string) => Promise<Found | undefined>,
  ): Promise<Found | Refusal> {
    const code = tidyCode(typed);
    const isKnown = this.#known.admits(address, code);
    const limit = (): Refusal | undefined => (isKnown ? undefined : this.checkLimit(address));
    const found = limit() ?? (isCode(code) ? await find(code).catch(() => refuse('not-loaded')) : undefined);
    // Other guesses may have been counted while this one was looked up.
    const answer = limit() ?? found ?? this.checkLimit(address) ?? this.#refuseGuess(address, 'no-such-room');
    if (!(answer instanceof Refusal)) this.#known.noteRight(address, code);
    else if (isCode(code)) this.#known.noteWrong(address, code);
    return answer;
  }

  /** Returns a refusal if the address has guessed wrong too often. */
  checkLimit(address: string): Refusal | undefined {
    return this.#guesses.isExhausted(address) ? refuse('too-many-guesses', { limit: LIMIT }) : undefined;
  }

  countWrongGuess(address: string): void {
    this.#guesses.charge(address, 1);
  }

  #refuseGuess(address: string, code: 'no-such-room' | 'wrong-password'): Refusal {
    this.countWrongGuess(address);
    return refuse(code);
  }
}
