/** What the two ways of running a program have in common. */
import type { Readable } from 'node:stream';
import type { Child } from './process-tree.ts';

/** Of standard output in one turn. A program that prints more is ended. */
export const MOST_OUTPUT = 64 * 1024;
const KEPT_ERRORS = 2000;

export interface Reply {
  /** What it printed in time. */
  readonly output: string;
  /** The time ran out before it printed an answer. */
  readonly late: boolean;
  /** How it went wrong, if it did, as in "exited with status 1". */
  readonly ending: string | null;
  /** The end of its standard error. */
  readonly errors: string;
}

export interface Runner {
  /** Never rejects, and never takes much longer than `timeoutMs`. */
  ask(input: string, timeoutMs: number): Promise<Reply>;
}

export const FLOODED = `printed over ${MOST_OUTPUT / 1024} KiB, and was ended`;

export function endingOf(code: number | null, signal: string | null): string {
  return signal ? `was ended by ${signal}` : `exited with status ${code}`;
}

/** Keeps reading standard error, so that the program is never blocked on it. Gives the way to its end. */
export function tailOfErrors(child: Child): () => string {
  return tailOf([child.stderr], KEPT_ERRORS);
}

/** Gives the way to the last `length` characters that `streams` have printed between them. */
export function tailOf(streams: readonly Readable[], length: number): () => string {
  let tail = '';
  for (const stream of streams) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      tail = (tail + text).slice(-length);
    });
  }
  return () => tail;
}

/** Stops listening to a child whose descendants might hold its pipes open. */
export function hangUp(child: Child): void {
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
}

/** Runs `task` after `ms`, but only once any output that is already waiting has been read. */
export function afterReading(ms: number, task: () => void): NodeJS.Timeout {
  return setTimeout(() => setImmediate(task), ms);
}
