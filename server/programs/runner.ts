/** Types and helpers shared by `FreshRunner` and `PersistentRunner`. */
import type { Readable } from 'node:stream';
import type { Child } from './process-group.ts';

/** Characters of standard output in one turn. A program that prints more is killed. */
export const MAX_OUTPUT = 64 * 1024;
const STDERR_TAIL_LENGTH = 2000;

export interface Reply {
  /** Standard output up to the timeout. */
  readonly output: string;
  /** True if the timeout passed with no answer. */
  readonly late: boolean;
  /** How the process failed, if it did, as in "exited with status 1". */
  readonly ending: string | null;
  /** The last characters of standard error. */
  readonly errors: string;
  /** Standard error since the previous reply. */
  readonly stderr: string;
  /** A persistent program's lines that answered no turn, each after a line end. */
  readonly surplus?: string;
}

export interface ProgramRunner {
  /** Never rejects, and never takes much longer than `timeoutMs`. */
  ask(input: string, timeoutMs: number): Promise<Reply>;
}

export const FLOODED = `printed over ${MAX_OUTPUT / 1024} KiB, and was ended`;

export function describeExit(code: number | null, signal: string | null): string {
  return signal ? `was ended by ${signal}` : `exited with status ${code}`;
}

/** Drains standard error, so that the program never blocks on it. Returns a getter for the last characters. */
export function stderrTail(child: Child): () => string {
  return tailOf([child.stderr], STDERR_TAIL_LENGTH);
}

/** Returns a getter for the last `length` characters read from `streams`, interleaved. */
export function tailOf(streams: readonly Readable[], length: number): () => string {
  let tail = '';
  for (const stream of streams) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      tail = (tail + text).slice(-length);
    });
  }
  return () => tail;
}

/** A child's descendants can hold its pipes open after it exits, which would keep this process alive. */
export function closePipes(child: Child): void {
  for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
}

/** Like `setTimeout`, but pending output is read first, so that a stall in this process does not make an answer late. */
export function setTimeoutAfterIo(ms: number, task: () => void): NodeJS.Timeout {
  return setTimeout(() => setImmediate(task), ms);
}
