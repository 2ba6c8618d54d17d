import { setImmediate } from 'node:timers/promises';
import type { Child, ProcessGroup } from './process-group.ts';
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

/** After this many late turns in a row, a program is assumed to be hung or out of step, and is restarted. */
const MAX_LATE_TURNS = 3;

type Outcome = Omit<Reply, 'stderr' | 'surplus'>;

/** One process of the program. */
interface Instance {
  readonly child: Child;
  readonly errors: () => string;
  /** Turns sent and not yet answered. Only the line that brings this to 0 answers the current turn. */
  unanswered: number;
  /** Characters printed since the last turn was sent. */
  printed: number;
  partialLine: string;
  answered: boolean;
  /** Late turns in a row. */
  late: number;
}

/** Keeps the program running, and reads one line for each turn. If it exits, it is restarted for the next turn. */
export class PersistentRunner implements ProgramRunner {
  readonly #group: ProcessGroup;
  #instance: Instance | undefined;
  readonly #stderr = new StderrBuffer();
  #surplus = '';
  #input = '';
  /** Resolves the pending `ask`, if there is one. */
  #reply: ((reply: Outcome) => void) | undefined;
  /** A failure between turns, to be included in the next reply. */
  #unreported: Pick<Reply, 'ending' | 'errors'> | undefined;

  constructor(group: ProcessGroup) {
    this.#group = group;
  }

  async ask(input: string, timeoutMs: number): Promise<Reply> {
    const outcome = await this.#awaitAnswer(input, timeoutMs);
    // Standard error is another pipe. What was written to it before the answer may be read just after.
    await setImmediate();
    const surplus = this.#surplus;
    this.#surplus = '';
    return { ...outcome, stderr: this.#stderr.take(), surplus };
  }

  #awaitAnswer(input: string, timeoutMs: number): Promise<Outcome> {
    if (this.#instance?.late === MAX_LATE_TURNS)
      this.#stop(this.#instance, `was late ${MAX_LATE_TURNS} turns running, and was started again`);
    this.#input = input;
    const instance = this.#send();
    return new Promise((resolve) => {
      const reply = (answer: Outcome): void => {
        if (this.#reply !== reply) return;
        clearTimeout(timer);
        instance.late = answer.late ? instance.late + 1 : 0;
        resolve({ ...answer, ...this.#unreported });
        this.#reply = undefined;
        this.#unreported = undefined;
      };
      const timer = setTimeoutAfterIo(timeoutMs, () =>
        reply({ output: '', late: true, ending: null, errors: instance.errors() }),
      );
      this.#reply = reply;
    });
  }

  #send(): Instance {
    const instance = this.#instance ?? this.#start();
    instance.unanswered++;
    instance.printed = 0;
    instance.child.stdin.write(this.#input);
    return instance;
  }

  #start(): Instance {
    const child = this.#group.start();
    const instance = {
      child,
      errors: stderrTail(child),
      unanswered: 0,
      printed: 0,
      partialLine: '',
      answered: false,
      late: 0,
    };
    this.#stderr.read(child.stderr);
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#onOutput(instance, text));
    child.on('error', (error) => this.#stop(instance, `could not be started (${error.message})`));
    child.on('close', (code, signal) =>
      code === 0 && instance.answered
        ? this.#restartAfterCleanExit(instance)
        : this.#stop(instance, describeExit(code, signal)),
    );
    this.#instance = instance;
    return instance;
  }

  #onOutput(instance: Instance, text: string): void {
    const lines = (instance.partialLine + text).split('\n');
    instance.partialLine = lines.pop() ?? '';
    for (const output of lines.filter((line) => line.trim())) {
      instance.answered = true;
      if (instance.unanswered === 0) this.#surplus += `\n${output}`;
      if (instance.unanswered > 0 && --instance.unanswered === 0)
        this.#reply?.({ output, late: false, ending: null, errors: instance.errors() });
    }
    instance.printed += text.length;
    if (Math.max(instance.printed, instance.partialLine.length) > MAX_OUTPUT) this.#stop(instance, FLOODED);
  }

  /** Exiting with status 0 after an answer is not a fault. A pending turn is sent to a new process. */
  #restartAfterCleanExit(instance: Instance): void {
    if (this.#instance !== instance) return;
    this.#instance = undefined;
    if (this.#reply) this.#send();
  }

  #stop(instance: Instance, ending: string): void {
    if (this.#instance !== instance) return;
    this.#instance = undefined;
    this.#group.kill(instance.child);
    closePipes(instance.child);
    this.#unreported = { ending, errors: instance.errors() };
    this.#reply?.({ output: instance.unanswered === 1 ? instance.partialLine : '', late: false, ...this.#unreported });
  }
}
