import { signal } from '@preact/signals';
import type { ClientMessage } from '../../shared/client-messages.ts';
import type { ErrorMessage } from '../../shared/protocol.ts';

export interface OptionError {
  readonly option: string;
  readonly error: ErrorMessage;
  /** Whether another option has been changed since. */
  readonly old: boolean;
}

/** The refusals of the host's changes to the options, each kept until its option is changed again. */
export class OptionErrors {
  readonly all = signal<readonly OptionError[]>([]);
  /** An error does not say which message it answers, so it is taken to answer the last. */
  #lastChanged: string | undefined;

  sent(message: ClientMessage): void {
    if (message.type === 'lag') return;
    const changed = message.type === 'configure' ? Object.keys(message.options) : [];
    this.#lastChanged = changed[0];
    if (changed.length === 0) return;
    this.all.value = this.all
      .peek()
      .filter(({ option }) => !changed.includes(option))
      .map((kept) => ({ ...kept, old: true }));
  }

  /** Returns whether the error answers a change of options. */
  refused(error: ErrorMessage): boolean {
    const option = this.#lastChanged;
    if (option === undefined) return false;
    this.all.value = [...this.all.peek().filter((kept) => kept.option !== option), { option, error, old: false }];
    return true;
  }

  clear(): void {
    this.#lastChanged = undefined;
    if (this.all.peek().length > 0) this.all.value = [];
  }
}
