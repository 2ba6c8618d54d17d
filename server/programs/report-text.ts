import { nameOf, tidyLine } from '../../shared/text.ts';
import type { ProgramReport } from './program-player.ts';

const ERROR_LINES = 8;

/** What went wrong with a program, for its author. A program that behaved gets no lines. */
export function troubleLines({
  seat,
  command,
  letters,
  late,
  bad,
  firstUnknown,
  firstTrouble,
}: ProgramReport): string[] {
  if (!firstTrouble) return [];
  const lines = [`${seat} (${command}): ${late} late and ${bad} bad answers.`];
  if (firstUnknown) {
    lines.push(
      `  In turn ${firstUnknown.turn} it answered ${nameOf(firstUnknown.answer)}, which is none of ${letters}.`,
      '  If it has other letters for left, right, up, down and none, name them, as in --letters EDCBN.',
    );
  }
  const { turn, ending, errors } = firstTrouble;
  if (ending || !firstUnknown) lines.push(`  In turn ${turn} it ${tidyLine(ending ?? 'gave no answer in time')}.`);
  const tail = errors.split('\n').map(tidyLine).filter(Boolean).slice(-ERROR_LINES);
  return tail.length > 0 ? [...lines, '  Its standard error ended:', ...tail.map((line) => `    ${line}`)] : lines;
}
