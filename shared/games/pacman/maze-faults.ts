/** The faults that the rows of a maze file can have. Each check gives the first that it finds. */
import { type Line, widthOf } from '../../drawings/lines.ts';
import { noteOn } from '../../drawings/margins.ts';
import type { Refusal } from '../../refusal.ts';
import { nameOf } from '../../text.ts';
import { PACMAN_LIMITS } from './limits.ts';
import type { Parts } from './maze-lines.ts';
import type { Notation } from './maze-notations.ts';
import { refuse } from './refusals.ts';

export function tooLarge(lines: readonly Line[], { size, indent }: Parts): Refusal | undefined {
  const limits = { rows: PACMAN_LIMITS.mazeRows, cols: PACMAN_LIMITS.mazeCols };
  if (size && (size.rows > limits.rows || size.cols > limits.cols)) {
    return refuse('maze-too-large', { line: size.line, column: 1, ...limits });
  }
  const extra = lines[limits.rows];
  if (extra) return refuse('maze-too-large', { line: extra.number, column: 1, ...limits });
  const wide = lines.find((line) => widthOf(line) > limits.cols);
  return wide && refuse('maze-too-large', { line: wide.number, column: indent + limits.cols + 1, ...limits });
}

export function note(lines: readonly Line[], { notation, indent }: Parts): Refusal | undefined {
  for (const line of lines) {
    const found = noteOn(line, (mark) => notation.own.includes(mark));
    // Words that are made of valid signs are a row.
    if (found && [...found.text].some((mark) => !notation.tiles[mark]))
      return refuse('maze-note', { line: line.number, column: indent + found.index + 1, text: found.text });
  }
  return undefined;
}

export function unknownCharacter(
  lines: readonly Line[],
  { tiles, known }: Notation,
  { indent }: Parts,
): Refusal | undefined {
  for (const line of lines) {
    for (const [index, mark] of [...line.text.trimEnd()].entries()) {
      if (tiles[mark]) continue;
      return refuse('maze-unknown-character', {
        line: line.number,
        column: indent + index + 1,
        character: nameOf(mark, ''),
        known,
      });
    }
  }
  return undefined;
}

export function wrongRowCount(lines: readonly Line[], { size }: Parts): Refusal | undefined {
  if (!size || size.rows === lines.length) return undefined;
  const line = lines[size.rows]?.number ?? size.line;
  return refuse('maze-row-count', { line, column: 1, expected: size.rows, found: lines.length });
}

/** Trailing spaces are floor as far as the maze needs them. */
function widthWithin(line: Line, expected: number): number {
  return Math.max(widthOf(line), Math.min([...line.text.slice(0, 2 * expected)].length, expected));
}

/** The width that most rows have, so that a message blames the odd one. The wider of two wins a tie. */
export function usualWidth(lines: readonly Line[]): number {
  const votes = (width: number): number => lines.filter((line) => widthWithin(line, width) === width).length;
  const polled = [...new Set(lines.map(widthOf))].map((width) => ({ width, votes: votes(width) }));
  return polled.sort((one, other) => other.votes - one.votes || other.width - one.width)[0]?.width ?? 0;
}

/** If the rows agree with each other, the size line is the odd one. */
export function wrongColumnCount(lines: readonly Line[], { size, notation }: Parts): Refusal | undefined {
  if (!size || lines.length < 2) return undefined;
  const [found = 0, other] = new Set(lines.map((line) => widthWithin(line, size.cols)));
  if (other !== undefined || found === size.cols || (found < size.cols && notation.padding)) return undefined;
  return refuse('maze-column-count', { line: size.line, column: 1, expected: size.cols, found });
}

export function wrongWidth(lines: readonly Line[], { notation, indent }: Parts, expected: number): Refusal | undefined {
  for (const line of lines) {
    const found = widthWithin(line, expected);
    if (found === expected || (found < expected && notation.padding)) continue;
    const column = indent + Math.min(found, expected) + 1;
    return refuse('maze-row-width', { line: line.number, column, expected, found });
  }
  return undefined;
}

/** Without a size line, a full-width line of spaces between rows could be a row or a blank line, so it is refused. */
export function ambiguousBlank(lines: readonly Line[], { size, body }: Parts, width: number): Refusal | undefined {
  if (size) return undefined;
  const end = lines.at(-1)?.number ?? 0;
  const spaces = ' '.repeat(width);
  const blank = body.find((line) => line.number < end && line.text === spaces);
  return blank && refuse('maze-blank-row', { line: blank.number, column: 1 });
}
