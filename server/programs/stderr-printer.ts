import type { SeatId } from '../../shared/game.ts';
import type { ProgramTurn } from './program-player.ts';

const LINE_LENGTH = 200;
const TURN_LINES = 40;
/** For each seat. */
const MATCH_LINES = 2000;

interface Shown {
  lines: number;
  previous: string;
  hasRepeated: boolean;
}

/** Returns a listener that prints the standard error of one match's programs, within the limits above. */
export function stderrPrinter(print: (line: string) => void): (turn: ProgramTurn) => void {
  const seats = new Map<SeatId, Shown>();
  return ({ seat, turn, stderr }) => {
    const shown = seats.get(seat) ?? { lines: 0, previous: '', hasRepeated: false };
    seats.set(seat, shown);
    const isRepeat = stderr === shown.previous;
    shown.previous = stderr;
    if (!stderr.trim() || shown.lines >= MATCH_LINES || (isRepeat && shown.hasRepeated)) return;
    shown.hasRepeated = isRepeat;
    const lines = isRepeat ? ['(the same again; repeats are not shown)'] : linesOf(stderr);
    const kept = lines.slice(0, MATCH_LINES - shown.lines);
    shown.lines += kept.length;
    if (shown.lines >= MATCH_LINES) kept.push('(no more is shown in this match; --trace saves it)');
    for (const line of kept) print(`[${seat}, turn ${turn}] ${line}`);
  };
}

function linesOf(stderr: string): string[] {
  const all = stderr.trimEnd().split(/\r?\n/);
  const last = all.slice(-TURN_LINES).map(asText);
  return all.length > TURN_LINES ? ['(earlier lines are not shown; --trace saves them)', ...last] : last;
}

/** Unlike `tidyLine` it keeps spaces and tabs, so that a traceback or a drawn maze keeps its shape. */
function asText(line: string): string {
  const start = line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line;
  return start.replace(/(?!\t)[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, ' ');
}
