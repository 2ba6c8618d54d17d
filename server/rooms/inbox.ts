import type { Command } from '../../shared/client-messages.ts';
import type { Reply } from '../store/commit-queue.ts';

/** Runs the handling of a message that was held, at once or when its sender can afford it. */
export type Pace = (task: () => void) => void;

/**
 * Keeps one connection's messages in order. The room and the match have separate queues, and a client may send `hello`,
 * `start` and `input` without waiting. So a message for one queue is held until all those for the other are answered.
 */
export class Inbox {
  readonly #handle: (command: Command, reply: Reply) => void;
  readonly #onAnswer: Reply;
  readonly #pace: Pace;
  readonly #held: Command[] = [];
  /** Where the unanswered messages are. */
  #queue: 'hello' | 'room' | 'match' = 'hello';
  #unanswered = 1;
  #dispatching = false;

  /** It holds every message until `helloAnswered` is called. `onAnswer` is called once for each. */
  constructor(handle: (command: Command, reply: Reply) => void, onAnswer: Reply, pace: Pace) {
    this.#handle = handle;
    this.#onAnswer = onAnswer;
    this.#pace = pace;
  }

  helloAnswered(): void {
    this.#unanswered--;
    this.#release();
  }

  /** Returns whether the message is held. */
  add(command: Command): boolean {
    this.#held.push(command);
    if (this.#held.length === 1 && this.#mayDispatch) this.#dispatch();
    return this.#held.length > 0;
  }

  get #mayDispatch(): boolean {
    const [command] = this.#held;
    return command !== undefined && !this.#dispatching && (this.#unanswered === 0 || queueOf(command) === this.#queue);
  }

  #release(): void {
    if (!this.#mayDispatch) return;
    this.#dispatching = true;
    this.#pace(() => this.#dispatch());
  }

  #dispatch(): void {
    const command = this.#held.shift() as Command;
    this.#queue = queueOf(command);
    this.#unanswered++;
    // A reply can come before `#handle` returns.
    this.#dispatching = true;
    this.#handle(command, this.#reply);
    this.#dispatching = false;
    this.#release();
  }

  readonly #reply: Reply = (refusal) => {
    this.#onAnswer(refusal);
    this.#unanswered--;
    this.#release();
  };
}

function queueOf({ type }: Command): 'room' | 'match' {
  return type === 'input' ? 'match' : 'room';
}
