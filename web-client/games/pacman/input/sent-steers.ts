import type { MatchTime } from '../../../../shared/game.ts';
import type { NumberedSteer, Steering } from '../../../../shared/games/pacman/prediction.ts';
import type { Direction } from '../../../../shared/games/pacman/view.ts';

const REMEMBERED = 32;

/** The steers that the page has sent for one seat, and how far the server has got with them. */
export class SentSteers {
  #steers: NumberedSteer[] = [];
  #nextSeq = 1;
  /** The steers up to this one have been used or dropped. */
  #settled = 0;
  #ack: number | undefined;

  add(direction: Direction, at: MatchTime): NumberedSteer {
    const steer = { direction, seq: this.#nextSeq++, at };
    this.#steers = [...this.#steers, steer].slice(-REMEMBERED);
    return steer;
  }

  /** After a reload, or in a seat that someone else had, the first `ack` is not of this page's steers. Its numbers start past it. */
  acknowledge(ack: number | undefined): void {
    this.#ack = ack;
    if (ack === undefined) return;
    if (this.#steers.length === 0) this.#nextSeq = (Math.abs(ack) % 1000) + 1;
    else if (this.#steers.some(({ seq }) => seq === ack)) this.#settled = Math.max(this.#settled, ack);
  }

  /** For when the server has forgotten them. One that was still on its way is acknowledged later, and then counts again. */
  dropPending(): void {
    this.#settled = this.#nextSeq - 1;
  }

  /** What the server has for this seat, or soon will. */
  get steering(): Steering {
    const wish = this.#steers.find(({ seq }) => seq === this.#ack)?.direction ?? null;
    return { wish, move: null, held: this.#steers.filter(({ seq }) => seq > this.#settled) };
  }
}
