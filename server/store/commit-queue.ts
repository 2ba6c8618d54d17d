import type { Refusal } from '../../shared/refusal.ts';

/** Called once for a client's message: with nothing when it has taken effect, or with the reason that it has not. */
export type Reply = (refusal?: Refusal) => void;

export interface Change<State> {
  readonly state: State;
  /** Whether it must be stored before it is confirmed. If not, it waits only for the changes ahead of it. */
  readonly storeFirst: boolean;
  /** Tells the clients. */
  confirm?(): void;
  readonly reply?: Reply;
  /** Passed to `reply`. */
  readonly refusal?: Refusal;
}

/**
 * Group commit for a room or a match. Each event is stepped at once, on the latest state, and its change waits here.
 * One write stores the latest state, and so covers all the changes that were waiting. They are then confirmed in order.
 */
export class CommitQueue<State> {
  /** After every change, confirmed or not. */
  latest: State;
  /** What clients have been told. */
  confirmed: State;
  readonly #requestWrite: () => void;
  readonly #waiting: Change<State>[] = [];
  /** How many changes at the front of `#waiting` are stored. */
  #stored = 0;
  #confirming = false;

  constructor(state: State, requestWrite: () => void) {
    this.latest = state;
    this.confirmed = state;
    this.#requestWrite = requestWrite;
  }

  get length(): number {
    return this.#waiting.length;
  }

  push(change: Change<State>): void {
    this.latest = change.state;
    if (!change.storeFirst && this.#waiting.length === 0 && !this.#confirming) {
      this.#confirm(change);
      return;
    }
    this.#waiting.push(change);
    if (change.storeFirst) this.#requestWrite();
    else this.#confirm();
  }

  /** Replies to an event that changed nothing. The answer may depend on the changes ahead of it, so it waits for them. */
  answer(reply: Reply | undefined, refusal?: Refusal): void {
    if (reply) this.push({ state: this.latest, storeFirst: false, reply, refusal });
  }

  /** Call this when `latest` is taken for a write, and call its result if that write succeeds. */
  beginWrite(): () => void {
    const last = this.#waiting.at(-1);
    return () => {
      this.#stored = last ? this.#waiting.indexOf(last) + 1 : 0;
      this.#confirm();
    };
  }

  /** After a failed write: returns to the confirmed state, and returns the replies that the dropped changes are owed. */
  rollBack(): Reply[] {
    this.latest = this.confirmed;
    return this.#waiting.splice(0).flatMap(({ reply }) => reply ?? []);
  }

  /** Confirming a change can push another. The loop that is already running then confirms that one too. */
  #confirm(first?: Change<State>): void {
    if (this.#confirming) return;
    this.#confirming = true;
    try {
      for (let change = first ?? this.#takeReady(); change; change = this.#takeReady()) {
        this.confirmed = change.state;
        change.confirm?.();
        change.reply?.(change.refusal);
      }
    } finally {
      this.#confirming = false;
    }
  }

  /** Removes the first change, if it is stored or need not be. */
  #takeReady(): Change<State> | undefined {
    if (this.#stored === 0 && (this.#waiting.length === 0 || this.#waiting[0]?.storeFirst)) return undefined;
    this.#stored = Math.max(0, this.#stored - 1);
    return this.#waiting.shift();
  }
}
