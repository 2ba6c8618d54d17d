import type { Command } from '../../shared/client-messages.ts';
import type { Reply } from '../store/commit-queue.ts';

/**
 * Keeps one connection's messages in order. The room and the match have separate queues, and a client may send `hello`,
 * `start` and `input` without waiting. So a message for one queue is held until all those for the other are answered.
 */
export class Inbox {
  readonly #handle: (command: Command, reply: Reply) => void;
  readonly #onAnswer: Reply;
  readonly #held: Command[] = [];
  /** Where the unanswered messages are. */
  #queue: 'hello' | 'room' | 'match' = 'hello';
  #unanswered = 1;
  #dispatching = false;

  /** It holds every message until `helloAnswered` is called. `onAnswer` is called once for each. */
  constructor(handle: (command: Command, reply: Reply) => void, onAnswer: Reply) {
    this.#handle = handle;
    this.#onAnswer = onAnswer;
  }

  helloAnswered(): void {
    this.#unanswered--;
    this.#dispatch();
  }

  add(command: Command): void {
    this.#held.push(command);
    this.#dispatch();
  }

  #dispatch(): void {
    // A reply can come before `#handle` returns. The loop that is already running then goes on.
    if (this.#dispatching) return;
    this.#dispatching = true;
    for (let command = this.#held[0]; command; command = this.#held[0]) {
      const queue = command.type === 'input' ? 'match' : 'room';
      if (this.#unanswered > 0 && queue !== this.#queue) break;
      this.#held.shift();
      this.#queue = queue;
      this.#unanswered++;
      this.#handle(command, this.#reply);
    }
    this.#dispatching = false;
  }

  readonly #reply: Reply = (refusal) => {
    this.#onAnswer(refusal);
    this.#unanswered--;
    this.#dispatch();
  };
}
