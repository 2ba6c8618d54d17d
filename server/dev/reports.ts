/** What the author is told, on the page and in the terminal. */
import type { DevSnapshot, Fault } from '../../shared/dev-protocol.ts';
import { formatFault } from './faults.ts';

export class Reports {
  /** The latest throw. */
  fault: Fault | null = null;
  notice: DevSnapshot['notice'] = null;
  readonly #print: (text: string) => void;
  #printed = '';

  constructor(print: (text: string) => void) {
    this.#print = print;
  }

  say(text: string): void {
    this.notice = { id: (this.notice?.id ?? 0) + 1, text };
  }

  /** For what comes of an edit, which the author may be watching from an editor. */
  announce(text: string): void {
    this.say(text);
    this.#printed = '';
    this.#print(text);
  }

  threw(fault: Fault): void {
    this.fault = fault;
    this.print(fault);
  }

  /** Every page throws the same thing, and may on every frame, so a fault is not printed twice in a row. */
  print(fault: Fault): void {
    const gist = JSON.stringify([fault.message, fault.stack[0]]);
    if (gist !== this.#printed) this.#print(formatFault(fault));
    this.#printed = gist;
  }
}
