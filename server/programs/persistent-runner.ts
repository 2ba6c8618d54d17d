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

/** A program that is late this many turns running has hung or has lost count, and is started afresh. */
const MOST_LATE = 3;

interface Run {
  readonly child: Child;
  readonly errors: () => string;
  /** Turns that it has been sent and has not answered. Only the line that brings this to 0 is for the current turn. */
  owed: number;
  /** Characters printed since the last turn was sent. */
  printed: number;
  partLine: string;
  answered: boolean;
  /** Turns running. */
  late: number;
}

/** Keeps the program running, and reads a line for each turn. One that ends is started again for the next. */
export class PersistentRunner implements Runner {
  readonly #family: Family;
  #run: Run | undefined;
  #input = '';
  /** Answers the current turn, while there is one. */
  #reply: ((reply: Reply) => void) | undefined;
  /** A run that ended between turns, which the next reply tells of. */
  #untold: Pick<Reply, 'ending' | 'errors'> | undefined;

  constructor(family: Family) {
    this.#family = family;
  }

  ask(input: string, timeoutMs: number): Promise<Reply> {
    if (this.#run?.late === MOST_LATE)
      this.#stop(this.#run, `was late ${MOST_LATE} turns running, and was started again`);
    this.#input = input;
    const run = this.#send();
    return new Promise((resolve) => {
      const reply = (answer: Reply): void => {
        if (this.#reply !== reply) return;
        clearTimeout(timer);
        run.late = answer.late ? run.late + 1 : 0;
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

  #send(): Run {
    const run = this.#run ?? this.#start();
    run.owed++;
    run.printed = 0;
    run.child.stdin.write(this.#input);
    return run;
  }

  #start(): Run {
    const child = this.#family.start();
    const run = { child, errors: tailOfErrors(child), owed: 0, printed: 0, partLine: '', answered: false, late: 0 };
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#hear(run, text));
    child.on('error', (error) => this.#stop(run, `could not be started (${error.message})`));
    child.on('close', (code, signal) =>
      code === 0 && run.answered ? this.#relieve(run) : this.#stop(run, endingOf(code, signal)),
    );
    this.#run = run;
    return run;
  }

  #hear(run: Run, text: string): void {
    const lines = (run.partLine + text).split('\n');
    run.partLine = lines.pop() ?? '';
    for (const output of lines.filter((line) => line.trim())) {
      run.answered = true;
      if (run.owed === 0) this.#untold = { ending: 'printed more than one line for a turn', errors: run.errors() };
      if (run.owed > 0 && --run.owed === 0) this.#reply?.({ output, late: false, ending: null, errors: run.errors() });
    }
    run.printed += text.length;
    if (Math.max(run.printed, run.partLine.length) > MOST_OUTPUT) this.#stop(run, FLOODED);
  }

  /** A program that answers and then exits cleanly has done no wrong. A new one gets any turn that it never saw. */
  #relieve(run: Run): void {
    if (this.#run !== run) return;
    this.#run = undefined;
    if (this.#reply) this.#send();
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
