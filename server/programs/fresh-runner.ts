import type { Family } from './process-tree.ts';
import {
  afterReading,
  endingOf,
  FLOODED,
  hangUp,
  MOST_OUTPUT,
  type Reply,
  type Runner,
  tailOfErrors,
} from './runner.ts';

/** How long the last of a program's output may take to arrive once it has exited. */
const DRAIN_MS = 50;

/** Starts the program anew for every turn. */
export class FreshRunner implements Runner {
  readonly #family: Family;
  readonly #lingerMs: number | undefined;

  constructor(family: Family, lingerMs?: number) {
    this.#family = family;
    this.#lingerMs = lingerMs;
  }

  /** It waits for the exit and not just the answer, since a program may save its notes after it has printed. */
  ask(input: string, timeoutMs: number): Promise<Reply> {
    const child = this.#family.start();
    const errors = tailOfErrors(child);
    let output = '';
    return new Promise((resolve) => {
      const finish = (ending: string | null, timedOut = false): void => {
        clearTimeout(timer);
        this.#family.kill(child);
        hangUp(child);
        resolve({ output, late: timedOut && output.trim() === '', ending, errors: errors() });
      };
      let timer = afterReading(timeoutMs, () => finish(`was still running after ${timeoutMs} ms, and was ended`, true));
      child.stdout.setEncoding('utf8').on('data', (text: string) => {
        if (this.#lingerMs !== undefined && !output.trim() && text.trim() && child.exitCode === null) {
          clearTimeout(timer);
          timer = afterReading(this.#lingerMs, () => finish('went on running after its answer, and was ended'));
        }
        output += text;
        if (output.length > MOST_OUTPUT) finish(FLOODED);
      });
      child.on('error', (error) => finish(`could not be started (${error.message})`));
      child.on('exit', (code, signal) => {
        const done = (): void => finish(code === 0 ? null : endingOf(code, signal));
        clearTimeout(timer);
        timer = afterReading(DRAIN_MS, done);
        child.on('close', done);
      });
      child.stdin.end(input);
    });
  }
}
