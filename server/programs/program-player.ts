import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SeatId } from '../../shared/game.ts';
import type { TurnFault } from '../../shared/replay/program-log.ts';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import type { Program } from './command.ts';
import type { ProgramFormat } from './format.ts';
import { FreshRunner } from './fresh-runner.ts';
import { PersistentRunner } from './persistent-runner.ts';
import { ProcessGroup } from './process-group.ts';
import { excerptOf, type FaultListener, type ProgramReport } from './report.ts';
import type { ProgramRunner, Reply } from './runner.ts';

/** What a program read and wrote in one turn. */
export interface ProgramTurn {
  readonly seat: SeatId;
  readonly turn: number;
  readonly input: string;
  readonly output: string;
  readonly stderr: string;
  readonly fault: TurnFault | undefined;
}

export interface RunOptions {
  /** Save each turn's input, output and standard error in `folder`, in files whose names start with `prefix`. */
  readonly trace?: { readonly folder: string; readonly prefix: string };
  /** After this many late turns in a row, the program is counted late without being asked. */
  readonly maxLateTurns?: number;
  /** How long a program may keep running after it has answered. By default, until the turn's timeout. */
  readonly lingerMs?: number;
  /** Called when the report's `firstUnknown`, `firstTrouble` or `firstExtra` changes. */
  readonly onFault?: FaultListener;
  readonly onTurn?: (turn: ProgramTurn) => void;
}

const NOT_ASKED: Reply = { output: '', late: true, ending: null, errors: '', stderr: '' };

/** Plays one seat of one match by running a program. */
export class ProgramPlayer<View, Move> {
  readonly #format: ProgramFormat<View, Move>;
  readonly #group: ProcessGroup;
  readonly #runner: ProgramRunner;
  readonly #options: RunOptions;
  #report: ProgramReport;
  #asked = false;
  #lateInARow = 0;

  constructor(program: Program, format: ProgramFormat<View, Move>, seat: SeatId, options: RunOptions) {
    const { command, spawnArgs, folder, persistent } = program;
    this.#format = format;
    this.#group = new ProcessGroup(spawnArgs, folder, { LANTERN_SEAT: seat });
    this.#runner = persistent ? new PersistentRunner(this.#group) : new FreshRunner(this.#group, options.lingerMs);
    this.#options = options;
    this.#report = { seat, command, late: 0, bad: 0, firstUnknown: null, firstTrouble: null };
  }

  get report(): ProgramReport {
    return this.#report;
  }

  /** Returns the program's move, or the format's fallback if the answer is late, missing or unknown. */
  async choose(view: View, timeoutMs: number): Promise<Move> {
    const format = this.#format;
    const { seat } = this.#report;
    const turn = format.turnNumber(view);
    const input = format.turnText(view, seat);
    this.#trace(turn, 'in', input);
    const reply = await this.#ask(input, timeoutMs);
    const { stderr, surplus = '' } = reply;
    const output = reply.output + surplus;
    this.#trace(turn, 'out', output);
    this.#trace(turn, 'err', stderr);
    const answer = format.readAnswer(reply.output);
    const hasExtra = answer?.hasExtra === true || surplus !== '';
    const fault = faultOf(reply, answer?.move !== undefined, hasExtra);
    this.#options.onTurn?.({ seat, turn, input, output, stderr, fault });
    if (hasExtra) this.#reportExtra(turn, answer?.text ?? '', output);
    this.#updateReport(turn, reply, answer?.move === undefined ? (answer?.text ?? '') : null);
    return answer?.move ?? format.fallbackMove(view, seat);
  }

  end(): void {
    this.#group.end();
  }

  async #ask(input: string, timeoutMs: number): Promise<Reply> {
    if (this.#lateInARow >= (this.#options.maxLateTurns ?? Infinity)) return NOT_ASKED;
    const allowedMs = this.#asked ? timeoutMs : timeoutMs * this.#format.firstTurnFactor;
    this.#asked = true;
    const reply = await this.#runner.ask(input, allowedMs);
    this.#lateInARow = reply.late ? this.#lateInARow + 1 : 0;
    return reply;
  }

  #reportExtra(turn: number, answer: string, output: string): void {
    if (this.#report.firstExtra) return;
    this.#report = { ...this.#report, firstExtra: { turn, answer, output: excerptOf(output) } };
    this.#options.onFault?.(this.#report, this.#format);
  }

  /** `badAnswer` is null for a valid move, empty for a missing answer, and otherwise the unknown answer. */
  #updateReport(turn: number, { late, ending, errors }: Reply, badAnswer: string | null): void {
    const before = this.#report;
    const worse = ending ? !before.firstTrouble?.ending : badAnswer !== null && !before.firstTrouble;
    this.#report = {
      ...before,
      late: before.late + Number(late),
      bad: before.bad + Number(!late && badAnswer !== null),
      firstUnknown: before.firstUnknown ?? (badAnswer ? { turn, answer: badAnswer } : null),
      firstTrouble: worse ? { turn, late, ending, errors } : before.firstTrouble,
    };
    if (worse || this.#report.firstUnknown !== before.firstUnknown) this.#options.onFault?.(this.#report, this.#format);
  }

  #trace(turn: number, extension: 'in' | 'out' | 'err', text: string): void {
    if (!this.#options.trace) return;
    const { folder, prefix } = this.#options.trace;
    const name = `${prefix}-${this.#report.seat}-${String(turn).padStart(4, '0')}.${extension}`;
    const path = join(folder, name);
    // A turn with no standard error has no file, and must not keep one from an earlier run.
    const isAbsent = extension === 'err' && text === '';
    inTraceFolder(folder, () => (isAbsent ? rmSync(path, { force: true }) : writeFileSync(path, text)));
  }
}

function faultOf({ late, ending }: Reply, hasMove: boolean, hasExtra: boolean): TurnFault | undefined {
  if (late) return 'late';
  if (ending) return 'failed';
  if (!hasMove) return 'bad';
  return hasExtra ? 'extra' : undefined;
}

/** Creates `folder` and runs `write`, turning any error into a `Failure`. Without `write`, it checks the path early. */
export function inTraceFolder(folder: string, write?: () => void): void {
  try {
    mkdirSync(folder, { recursive: true });
    write?.();
  } catch (error) {
    throw new Failure(tidyLine(`the trace cannot be saved in ${folder}: ${(error as Error).message}`));
  }
}
