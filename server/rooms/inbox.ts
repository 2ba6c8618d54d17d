import type { Command } from '../../shared/client-messages.ts';
import type { PackedInput } from '../../shared/packed-input.ts';
import type { Reply } from '../store/commit-queue.ts';

export type InboxMessage = Command | PackedInput;

/** Runs the handling of a message that was held, at once or when its sender can afford it. */
export type Pace = (task: () => void) => void;

/**
 * Keeps one connection's messages in order. The room and the match have separate queues, and a client may send `hello`,
 * `start` and `input` without waiting. So a message for one queue is held until all those for the other are answered.
 */
export class Inbox {
  readonly #handle: (command: InboxMessage, reply: Reply) => void;
  readonly #onAnswer: Reply;
  readonly #pace: Pace;
  readonly #held: InboxMessage[] = [];
  /** Where the unanswered messages are. */
  #queue: 'hello' | 'room' | 'match' = 'hello';
  #unanswered = 1;
  #dispatching = false;

  /** It holds every message until `helloAnswered` is called. `onAnswer` is called once for each. */
  constructor(handle: (command: InboxMessage, reply: Reply) => void, onAnswer: Reply, pace: Pace) {
    this.#handle = handle;
    this.#onAnswer = onAnswer;
    this.#pace = pace;
  }

  helloAnswered(): void {
    this.#unanswered--;
    this.#release();
  }

  /** Returns whether the message is held. */
  add(command: InboxMessage): boolean {
    if (this.#held.length === 0 && this.#mayDispatch(command)) this.#dispatch(command);
    else this.#held.push(command);
    return this.#held.length > 0;
  }

  #mayDispatch(command: InboxMessage): boolean {
    return !this.#dispatching && (this.#unanswered === 0 || queueOf(command) === this.#queue);
  }

  #release(): void {
    if (this.#held.length === 0 || !this.#mayDispatch(this.#held[0] as InboxMessage)) return;
    this.#dispatching = true;
    this.#pace(() => this.#dispatch(this.#held.shift() as InboxMessage));
  }

  #dispatch(command: InboxMessage): void {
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

function queueOf({ type }: InboxMessage): 'room' | 'match' {
  return type === 'input' || type === 'turn' ? 'match' : 'room';
}
