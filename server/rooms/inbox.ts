import type { Command } from '../../shared/client-messages.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import type { Reply } from '../store/commit-queue.ts';

/** Where a connection's messages go. */
export interface Recipient {
  handle(command: Command, reply: Reply): void;
  refuse(refusal: Refusal): void;
}

/**
 * Keeps one connection's messages in order. The room and the match have separate queues, and a client may send `hello`,
 * `start` and `input` without waiting. So a message for one queue is held until all those for the other are answered.
 */
export class Inbox {
  readonly #recipient: Recipient;
  readonly #held: Command[] = [];
  /** What the unanswered messages are waiting for. */
  #queue: 'hello' | 'room' | 'match' = 'hello';
  #unanswered = 1;
  #dispatching = false;

  /** It holds every message until `welcomed` is called. */
  constructor(recipient: Recipient) {
    this.#recipient = recipient;
  }

  welcomed(): void {
    this.#reply();
  }

  receive(command: Command): void {
    if (this.#held.length >= LIMITS.queuedEvents) {
      this.#recipient.refuse(refuse('room-busy', { limit: LIMITS.queuedEvents }));
    } else {
      this.#held.push(command);
      this.#dispatch();
    }
  }

  #dispatch(): void {
    // A reply can come before `handle` returns. The loop that is already running then goes on.
    if (this.#dispatching) return;
    this.#dispatching = true;
    for (let next = this.#held[0]; next; next = this.#held[0]) {
      const queue = next.type === 'input' ? 'match' : 'room';
      if (this.#unanswered > 0 && queue !== this.#queue) break;
      this.#held.shift();
      this.#queue = queue;
      this.#unanswered++;
      this.#recipient.handle(next, this.#reply);
    }
    this.#dispatching = false;
  }

  readonly #reply: Reply = (refusal) => {
    if (refusal) this.#recipient.refuse(refusal);
    this.#unanswered--;
    this.#dispatch();
  };
}
