import type { Readable } from 'node:stream';

/** Characters of standard error that are kept of one turn. */
const MAX_STDERR = 16 * 1024;

/** The end of `text`, after an ellipsis if it is longer than `length`. */
export function endOf(text: string, length: number): string {
  return text.length > length ? `…${text.slice(1 - length)}` : text;
}

/** Gathers standard error turn by turn. It keeps the end, because that is where a crash is explained. */
export class StderrBuffer {
  #text = '';

  read(stream: Readable): void {
    stream.setEncoding('utf8').on('data', (text: string) => {
      this.#text = endOf(this.#text + text, MAX_STDERR);
    });
  }

  /** Returns what has come since the last call. */
  take(): string {
    const text = this.#text;
    this.#text = '';
    return text;
  }
}
