import { nameOf, tidyLine } from '../../shared/text.ts';
import type { ProgramReport } from './program-player.ts';

const ERROR_LINES = 8;

export function countLine({ seat, command, late, bad }: ProgramReport): string {
  return `${seat} (${command}): ${late} late and ${bad} bad answers.`;
}

/** What went wrong with a program, for its author. A program that behaved gets no lines. */
export function troubleLines({ seat, letters, firstUnknown, firstTrouble }: ProgramReport): string[] {
  if (!firstTrouble) return [];
  const lines: string[] = [];
  if (firstUnknown) {
    lines.push(
      `In turn ${firstUnknown.turn}, ${seat} answered ${nameOf(firstUnknown.answer)}, which is none of ${letters}.`,
      '  If it has other letters for left, right, up, down and none, name them, as in --letters EDCBN.',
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

/** Says each kind of trouble as it happens, and once, however many turns and games it comes up in. */
export function troubleTeller(say: (line: string) => void): (report: ProgramReport) => void {
  const told = new Set<string>();
  return (report) => {
    const kind = [report.seat, report.firstUnknown !== null, report.firstTrouble?.ending].join();
    if (!told.has(kind)) for (const line of troubleLines(report)) say(line);
    told.add(kind);
  };
}
