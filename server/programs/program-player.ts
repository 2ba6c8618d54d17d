import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SeatId } from '../../shared/game.ts';
import { FIRST_TURN_TIMEOUTS } from '../../shared/games/pacman/lab/match.ts';
import { answerIn, moveOf, turnInput } from '../../shared/games/pacman/program-format.ts';
import type { Move, PacmanView } from '../../shared/games/pacman/view.ts';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import { type CommandLine, type Launch, prepareLaunch, shown } from './command.ts';
import { FreshRunner } from './fresh-runner.ts';
import { PersistentRunner } from './persistent-runner.ts';
import { Family } from './process-tree.ts';
import type { Reply, Runner } from './runner.ts';

/** A program that has been found, and how it is to be run. */
export interface Program {
  readonly command: string;
  readonly launch: Launch;
  readonly folder: string;
  readonly letters: string;
  readonly persistent: boolean;
}

/** Throws a `Failure` if the program is not there. */
export function findProgram(command: CommandLine, how: Pick<Program, 'folder' | 'letters' | 'persistent'>): Program {
  const { folder, letters, persistent } = how;
  return { command: shown(command), launch: prepareLaunch(command, folder), folder, letters, persistent };
}

export interface ProgramReport {
  readonly seat: SeatId;
  readonly command: string;
  readonly letters: string;
  readonly late: number;
  /** Answers that were missing or unknown. */
  readonly bad: number;
  readonly firstUnknown: { readonly turn: number; readonly answer: string } | null;
  /** The first turn in which the program ended badly, or else the first with no usable answer. */
  readonly firstTrouble: (Omit<Reply, 'output'> & { readonly turn: number }) | null;
}

/** Where each turn's input and answer are saved, and what their names begin with. */
export interface Trace {
  readonly folder: string;
  readonly prefix: string;
}

export interface Manner {
  readonly trace?: Trace;
  /** Late turns in a row after which the program is no longer asked. */
  readonly patience?: number;
  /** How long a program may run on once it has answered, if not for the rest of its turn. */
  readonly lingerMs?: number;
  /** Hears of the report whenever it has a new kind of trouble. */
  onTrouble?(report: ProgramReport): void;
}

const NOT_ASKED: Reply = { output: '', late: true, ending: null, errors: '' };

/** A program in one seat of one match. */
export class ProgramPlayer {
  readonly #program: Program;
  readonly #family: Family;
  readonly #runner: Runner;
  readonly #manner: Manner;
  #report: ProgramReport;
  #asked = false;
  #lateInARow = 0;

  constructor(program: Program, seat: SeatId, manner: Manner) {
    const { command, letters, launch, folder, persistent } = program;
    this.#program = program;
    this.#family = new Family(launch, folder);
    this.#runner = persistent ? new PersistentRunner(this.#family) : new FreshRunner(this.#family, manner.lingerMs);
    this.#manner = manner;
    this.#report = { seat, command, letters, late: 0, bad: 0, firstUnknown: null, firstTrouble: null };
  }

  get report(): ProgramReport {
    return this.#report;
  }

  /** An answer that is late, missing or unknown repeats the last move. */
  async choose(view: PacmanView, timeoutMs: number): Promise<Move> {
    const { seat } = this.#report;
    const { letters } = this.#program;
    const input = turnInput(view, seat, letters);
    this.#save(view.turn, 'in', input);
    const allowed = this.#asked ? timeoutMs : timeoutMs * FIRST_TURN_TIMEOUTS;
    this.#asked = true;
    const hung = this.#lateInARow >= (this.#manner.patience ?? Infinity);
    const reply = hung ? NOT_ASKED : await this.#runner.ask(input, allowed);
    this.#lateInARow = reply.late ? this.#lateInARow + 1 : 0;
    this.#save(view.turn, 'out', reply.output);
    const answer = answerIn(reply.output);
    const move = answer === undefined ? undefined : moveOf(answer, letters);
    this.#note(view.turn, reply, move ? null : (answer ?? ''));
    return move ?? view.actors.find((actor) => actor.seat === seat)?.direction ?? 'none';
  }

  end(): void {
    this.#family.end();
  }

  /** `unusable` is the answer if it was no move, and empty if there was none. */
  #note(turn: number, { late, ending, errors }: Reply, unusable: string | null): void {
    const before = this.#report;
    const worse = ending ? !before.firstTrouble?.ending : unusable !== null && !before.firstTrouble;
    this.#report = {
      ...before,
      late: before.late + Number(late),
      bad: before.bad + Number(!late && unusable !== null),
      firstUnknown: before.firstUnknown ?? (unusable ? { turn, answer: unusable } : null),
      firstTrouble: worse ? { turn, late, ending, errors } : before.firstTrouble,
    };
    if (worse || this.#report.firstUnknown !== before.firstUnknown) this.#manner.onTrouble?.(this.#report);
  }

  #save(turn: number, ending: string, text: string): void {
    if (!this.#manner.trace) return;
    const { folder, prefix } = this.#manner.trace;
    const name = `${prefix}-${this.#report.seat}-${String(turn).padStart(4, '0')}.${ending}`;
    inTraceFolder(folder, () => writeFileSync(join(folder, name), text));
  }
}

/** Makes the folder, so that one that cannot be made is known before a match, and then does any `work` in it. */
export function inTraceFolder(folder: string, work?: () => void): void {
  try {
    mkdirSync(folder, { recursive: true });
    work?.();
  } catch (error) {
    throw new Failure(tidyLine(`the trace cannot be saved in ${folder}: ${(error as Error).message}`));
  }
}
