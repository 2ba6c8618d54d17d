import type { Command } from '../../shared/client-messages.ts';
import type { Reply } from '../store/commit-queue.ts';

interface Message {
  readonly command: Command;
  readonly reply: Reply;
}

/**
 * Keeps one connection's messages in order. The room and the match have separate queues, and a client may send `hello`,
 * `start` and `input` without waiting. So a message for one queue is held until all those for the other are answered.
 */
export class Inbox {
  readonly #handle: (command: Command, reply: Reply) => void;
  readonly #held: Message[] = [];
  /** Where the unanswered messages are. */
  #queue: 'hello' | 'room' | 'match' = 'hello';
  #unanswered = 1;
  #dispatching = false;

  /** It holds every message until `helloAnswered` is called. */
  constructor(handle: (command: Command, reply: Reply) => void) {
    this.#handle = handle;
  }

  helloAnswered(): void {
    this.#answered();
  }

  add(command: Command, reply: Reply): void {
    this.#held.push({ command, reply });
    this.#dispatch();
  }

  #dispatch(): void {
    // A reply can come before `#handle` returns. The loop that is already running then goes on.
    if (this.#dispatching) return;
    this.#dispatching = true;
    while (this.#held[0]) {
      const { command, reply } = this.#held[0];
      const queue = command.type === 'input' ? 'match' : 'room';
      if (this.#unanswered > 0 && queue !== this.#queue) break;
      this.#held.shift();
      this.#queue = queue;
      this.#unanswered++;
      this.#handle(command, (refusal) => {
        reply(refusal);
        this.#answered();
      });
    }
    this.#dispatching = false;
  }

  #answered(): void {
    this.#unanswered--;
    this.#dispatch();
  }
}
