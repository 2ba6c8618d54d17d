/** Sends a direction often enough to keep a figure walking, and seldom enough for a room of 150. */
import type { Walk } from '../../../shared/protocol.ts';
import type { Point } from '../../kit/math.ts';

const LEAST_GAP_MS = 100;
const REPEAT_MS = 600;
/** A direction is rounded to this, so that a trembling thumb sends nothing. */
const GRAIN = 0.25;

export class WalkSender {
  readonly #send: (walk: Walk) => void;
  #wanted: Walk = { x: 0, y: 0 };
  #sentAt = -Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(send: (walk: Walk) => void) {
    this.#send = send;
  }

  steer(direction: Point): void {
    const [x = 0, y = 0] = [direction.x, direction.y].map((value) => Math.round(value / GRAIN) * GRAIN || 0);
    if (x !== this.#wanted.x || y !== this.#wanted.y) this.#want({ ...this.#wanted, x, y });
  }

  jump(): void {
    this.#want({ ...this.#wanted, jump: true });
  }

  #want(walk: Walk): void {
    this.#wanted = walk;
    clearTimeout(this.#timer);
    const wait = this.#sentAt + LEAST_GAP_MS - performance.now();
    if (wait > 0) this.#timer = setTimeout(this.#flush, wait);
    else this.#flush();
  }

  readonly #flush = (): void => {
    const { x, y } = this.#wanted;
    this.#send(this.#wanted);
    this.#wanted = { x, y };
    this.#sentAt = performance.now();
    if (x || y) this.#timer = setTimeout(this.#flush, REPEAT_MS);
  };
}
