import type { SeatId } from '../../shared/game.ts';
import { clip, nameOf, tidyLine } from '../../shared/text.ts';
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
  readonly firstTrouble: (Pick<Reply, 'late' | 'ending' | 'errors'> & { readonly turn: number }) | null;
  /** The first turn in which it printed more than its answer, if there was one. `output` is from `excerptOf`. */
  readonly firstExtra?: { readonly turn: number; readonly answer: string; readonly output: string };
  /** In a game that is played in JSON: the first input that the game refused. Each such input also counts as `bad`. */
  readonly firstRefused?: { readonly turn: number; readonly answer: string; readonly reason: string };
  /** Likewise: the last turn in which it was asked, `after` so many in a row with nothing to play. */
  readonly stopped?: { readonly turn: number; readonly after: number };
}

export type FaultListener = (report: ProgramReport, hints: ReportHints) => void;

const ERROR_LINES = 8;
const EXCERPT_LENGTH = 80;

/** The start of a program's output on one line, with `\n` for each line end. */
export function excerptOf(output: string): string {
  const line = output.trim().split('\n', EXCERPT_LENGTH).map(tidyLine).join('\\n');
  const start = clip(line.slice(0, 4 * EXCERPT_LENGTH), EXCERPT_LENGTH);
  return start === line ? line : `${start}…`;
}

export function countLine({ seat, command, late, bad }: ProgramReport): string {
  return `${seat} (${command}): ${late} late and ${bad} bad answers.`;
}

/** Explains a program's first faults to its author. Returns no lines if it had none. */
export function faultLines(report: ProgramReport, hints: ReportHints): string[] {
  return [...extraLines(report), ...troubleLines(report, hints), ...refusedLines(report), ...stoppedLines(report)];
}

/** A single character may be invisible. Longer answers come from `excerptOf`. */
function quoted(answer: string): string {
  return [...answer].length === 1 ? nameOf(answer) : `"${answer}"`;
}

function refusedLines({ seat, firstRefused }: ProgramReport): string[] {
  if (!firstRefused) return [];
  const { turn, answer, reason } = firstRefused;
  return [`In turn ${turn}, ${seat} answered ${answer}, which was refused: ${tidyLine(reason)}`];
}

function stoppedLines({ seat, stopped }: ProgramReport): string[] {
  if (!stopped) return [];
  return [`By turn ${stopped.turn}, ${seat} had played nothing for ${stopped.after} turns, and was not asked again.`];
}

function extraLines({ seat, firstExtra }: ProgramReport): string[] {
  if (!firstExtra) return [];
  const { turn, answer, output } = firstExtra;
  const read = answer ? `Only ${quoted(answer)} was read as its answer. ` : '';
  return [
    `In turn ${turn}, ${seat} printed more than its move: "${output}".`,
    `  ${read}Print anything else to standard error.`,
  ];
}

function troubleLines({ seat, firstUnknown, firstTrouble }: ProgramReport, hints: ReportHints): string[] {
  if (!firstTrouble) return [];
  const lines: string[] = [];
  if (firstUnknown) {
    lines.push(
      `In turn ${firstUnknown.turn}, ${seat} answered ${quoted(firstUnknown.answer)}, which is none of ${hints.validAnswers}.`,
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
  const printOnce = (kind: string, lines: readonly string[]): void => {
    if (lines.length === 0 || printed.has(kind)) return;
    printed.add(kind);
    for (const line of lines) print(line);
  };
  return (report, hints) => {
    const { seat, firstUnknown, firstTrouble } = report;
    printOnce(seat, extraLines(report));
    printOnce([seat, firstUnknown !== null, firstTrouble?.ending].join(), troubleLines(report, hints));
    printOnce(`${seat} refused`, refusedLines(report));
    printOnce(`${seat} stopped`, stoppedLines(report));
  };
}

/** One report for each program, with its counts over all games. */
export function totalsOf(reports: readonly { readonly programs: readonly ProgramReport[] }[]): ProgramReport[] {
  const bySeat = new Map<string, ProgramReport>();
  for (const next of reports.flatMap(({ programs }) => programs)) {
    const sum = bySeat.get(next.seat);
    bySeat.set(next.seat, {
      ...next,
      late: next.late + (sum?.late ?? 0),
      bad: next.bad + (sum?.bad ?? 0),
    });
  }
  return [...bySeat.values()];
}
