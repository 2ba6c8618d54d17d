import type { ProcessGroup } from './process-group.ts';
import {
  closePipes,
  describeExit,
  FLOODED,
  MAX_OUTPUT,
  type ProgramRunner,
  type Reply,
  setTimeoutAfterIo,
  stderrTail,
} from './runner.ts';
import { StderrBuffer } from './stderr.ts';

/** How long to wait for remaining output after the program exits. */
const DRAIN_MS = 50;

/** Starts a new process for every turn. */
export class FreshRunner implements ProgramRunner {
  readonly #group: ProcessGroup;
  readonly #lingerMs: number | undefined;

  constructor(group: ProcessGroup, lingerMs?: number) {
    this.#group = group;
    this.#lingerMs = lingerMs;
  }

  /** Waits for the exit as well as the answer, because a program may write its state to a file after printing. */
  ask(input: string, timeoutMs: number): Promise<Reply> {
    const child = this.#group.start();
    const errors = stderrTail(child);
    const stderr = new StderrBuffer();
    stderr.read(child.stderr);
    let output = '';
    return new Promise((resolve) => {
      const finish = (ending: string | null, timedOut = false): void => {
        clearTimeout(timer);
        this.#group.kill(child);
        closePipes(child);
        resolve({ output, late: timedOut && output.trim() === '', ending, errors: errors(), stderr: stderr.take() });
      };
      let timer = setTimeoutAfterIo(timeoutMs, () =>
        finish(`was still running after ${timeoutMs} ms, and was ended`, true),
      );
      child.stdout.setEncoding('utf8').on('data', (text: string) => {
        if (this.#lingerMs !== undefined && !output.trim() && text.trim() && child.exitCode === null) {
          clearTimeout(timer);
          timer = setTimeoutAfterIo(this.#lingerMs, () => finish('went on running after its answer, and was ended'));
        }
        output += text;
        if (output.length > MAX_OUTPUT) finish(FLOODED);
      });
      child.on('error', (error) => finish(`could not be started (${error.message})`));
      child.on('exit', (code, signal) => {
        const done = (): void => finish(code === 0 ? null : describeExit(code, signal));
        clearTimeout(timer);
        timer = setTimeoutAfterIo(DRAIN_MS, done);
        child.on('close', done);
      });
      child.stdin.end(input);
    });
  }
}
