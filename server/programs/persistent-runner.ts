import type { Child, Family } from './process-tree.ts';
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

/** Input that a program has left unread, past which it is taken to be stuck. */
const MOST_UNREAD = 1024 * 1024;

interface Run {
  readonly child: Child;
  readonly errors: () => string;
  /** Turns that it has been sent and has not answered. Only the line that brings this to 0 is for the current turn. */
  owed: number;
  /** Characters printed since the last turn was sent. */
  printed: number;
  partLine: string;
}

/** Keeps the program running, and reads a line for each turn. One that ends is started again for the next. */
export class PersistentRunner implements Runner {
  readonly #family: Family;
  #run: Run | undefined;
  /** Answers the current turn, while there is one. */
  #reply: ((reply: Reply) => void) | undefined;
  /** A run that ended between turns, which the next reply tells of. */
  #untold: Pick<Reply, 'ending' | 'errors'> | undefined;

  constructor(family: Family) {
    this.#family = family;
  }

  ask(input: string, timeoutMs: number): Promise<Reply> {
    if (this.#run && this.#run.child.stdin.writableLength > MOST_UNREAD)
      this.#stop(this.#run, 'stopped reading its input');
    const run = this.#run ?? this.#start();
    run.owed++;
    run.printed = 0;
    run.child.stdin.write(input);
    return new Promise((resolve) => {
      const reply = (answer: Reply): void => {
        if (this.#reply !== reply) return;
        clearTimeout(timer);
        resolve({ ...answer, ...this.#untold });
        this.#reply = undefined;
        this.#untold = undefined;
      };
      const timer = afterReading(timeoutMs, () =>
        reply({ output: '', late: true, ending: null, errors: run.errors() }),
      );
      this.#reply = reply;
    });
  }

  #start(): Run {
    const child = this.#family.start();
    const run = { child, errors: tailOfErrors(child), owed: 0, printed: 0, partLine: '' };
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#hear(run, text));
    child.on('error', (error) => this.#stop(run, `could not be started (${error.message})`));
    child.on('close', (code, signal) => this.#stop(run, endingOf(code, signal)));
    this.#run = run;
    return run;
  }

  #hear(run: Run, text: string): void {
    const lines = (run.partLine + text).split('\n');
    run.partLine = lines.pop() ?? '';
    for (const output of lines.filter((line) => line.trim())) {
      if (run.owed > 0 && --run.owed === 0) this.#reply?.({ output, late: false, ending: null, errors: run.errors() });
    }
    run.printed += text.length;
    if (Math.max(run.printed, run.partLine.length) > MOST_OUTPUT) this.#stop(run, FLOODED);
  }

  #stop(run: Run, ending: string): void {
    if (this.#run !== run) return;
    this.#run = undefined;
    this.#family.kill(run.child);
    hangUp(run.child);
    this.#untold = { ending, errors: run.errors() };
    this.#reply?.({ output: run.owed === 1 ? run.partLine : '', late: false, ...this.#untold });
  }
}
