import type { SeatId } from '../../shared/game.ts';
import { nameOf, tidyLine } from '../../shared/text.ts';
import type { ReportHints } from './format.ts';
import type { Reply } from './runner.ts';

/** How a program behaved in one match. Tournament journals store it, so its keys must not change. */
export interface ProgramReport {
  readonly seat: SeatId;
  readonly command: string;
  readonly late: number;
  /** The number of answers that were missing or unknown. */
  readonly bad: number;
  readonly firstUnknown: { readonly turn: number; readonly answer: string } | null;
  /** The first turn in which the process failed or, if it never did, the first with no usable answer. */
  readonly firstTrouble: (Omit<Reply, 'output'> & { readonly turn: number }) | null;
}

export type FaultListener = (report: ProgramReport, hints: ReportHints) => void;

const ERROR_LINES = 8;

export function countLine({ seat, command, late, bad }: ProgramReport): string {
  return `${seat} (${command}): ${late} late and ${bad} bad answers.`;
}

/** Explains a program's first faults to its author. Returns no lines if it had none. */
export function faultLines({ seat, firstUnknown, firstTrouble }: ProgramReport, hints: ReportHints): string[] {
  if (!firstTrouble) return [];
  const lines: string[] = [];
  if (firstUnknown) {
    lines.push(
      `In turn ${firstUnknown.turn}, ${seat} answered ${nameOf(firstUnknown.answer)}, which is none of ${hints.validAnswers}.`,
      `  ${hints.unknownAnswerAdvice}`,
    );
  }
  const { turn, late, ending, errors } = firstTrouble;
  const silence = late
    ? 'gave no line in time. It must flush its output, and not wait for the end of its input'
    : 'printed no answer';
  if (ending || !firstUnknown) lines.push(`In turn ${turn}, ${seat} ${tidyLine(ending ?? silence)}.`);
  const tail = errors.split('\n').map(tidyLine).filter(Boolean).slice(-ERROR_LINES);
  return tail.length > 0 ? [...lines, '  Its standard error ended:', ...tail.map((line) => `    ${line}`)] : lines;
}

/** Returns a listener that prints each kind of fault once for each seat, however many turns and matches repeat it. */
export function faultLogger(print: (line: string) => void): FaultListener {
  const printed = new Set<string>();
  return (report, hints) => {
    const kind = [report.seat, report.firstUnknown !== null, report.firstTrouble?.ending].join();
    if (!printed.has(kind)) for (const line of faultLines(report, hints)) print(line);
    printed.add(kind);
  };
}
