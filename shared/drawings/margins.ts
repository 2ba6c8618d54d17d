/** Tells a drawing's rows from what is round them: a title above, indentation on the left, and notes on the right. */
import { clip, tidyLine } from '../text.ts';
import { isFilled, type Line, widthOf } from './lines.ts';

/** Whether a character is one of a notation's own. */
export type IsKnown = (character: string) => boolean;

/** The most characters of a line that a message quotes. */
const QUOTED_LENGTH = 40;
/** No drawing is as wide, so no more of a line is examined. */
const EXAMINED_LENGTH = 600;
const UNDERLINE = /^\s*([-=_*~])(\1*|( \1)+)\s*$/;

export function excerpt(text: string): string {
  const tidy = tidyLine(text);
  const start = clip(tidy, QUOTED_LENGTH);
  return start === tidy ? tidy : `${start}…`;
}

/**
 * The index of a drawing's first row, given that of the first line that is plainly one. While the top is open, the line
 * above is a row too if it is as wide and is not words, or if it is a row with a note after it.
 */
export function topRow(
  lines: readonly Line[],
  plain: number,
  isKnown: IsKnown,
  isClosed: (row: string) => boolean,
): number {
  const drawn = new Set(lines.slice(plain).flatMap(({ text }) => [...text.slice(0, EXAMINED_LENGTH)]));
  let top = plain;
  for (; top > 0; top--) {
    const [line, below] = [lines[top - 1] as Line, lines[top] as Line];
    const note = noteOn(line, isKnown);
    const row = note ? { ...line, text: line.text.slice(0, note.index) } : line;
    const strange = lettersOf(row.text, (mark) => !isKnown(mark) && !drawn.has(mark));
    const fits = Math.abs(widthOf(row) - widthOf(below)) <= (widthOf(row) > 4 ? 1 : 0);
    const isDrawn = note ? isNotedRow(line.text, row.text) : isWalled(row.text.trim(), below.text.trim());
    if (!fits || !isDrawn || strange.size > 1 || isClosed(below.text.trim())) break;
  }
  return top;
}

/** A title between two stretches of wall is not one. */
function isNotedRow(line: string, row: string): boolean {
  return /[#%X].*[#%X]|\.\./.test(row) && !/[#%]\s*$/.test(line);
}

/** Whether a line has a stretch of one sign, or the same sign at both ends, or begins as the row below does. */
function isWalled(text: string, below: string): boolean {
  return !UNDERLINE.test(text) && (/(\S)\1\1|^([^"']).+\2$/u.test(text) || text[0] === below[0]);
}

/** The words that end a line, such as "entrance here", if it has any. */
export function noteOn({ text }: Line, isKnown: IsKnown): { index: number; text: string } | undefined {
  for (const { 0: word, index } of text.slice(0, EXAMINED_LENGTH).matchAll(/\S+/g)) {
    const isWord = /^[("]?\p{L}+[.,:!)"]?$/u.test(word) && /\p{Ll}{2}/u.test(word);
    if (!isWord || lettersOf(word, (mark) => !isKnown(mark)).size < 2) continue;
    // The note includes the short words, arrows and comment marks that lead up to this word.
    const words = text.slice(0, index).split(' ');
    const leadsUp = (part: string): boolean => /^(\p{Ll}*|[<=/-]+|[←→])$/u.test(part) && !/^[ox]{2,}$/.test(part);
    const start = words.slice(0, words.findLastIndex((part) => !leadsUp(part)) + 1).join(' ').length;
    const note = text.slice(start).trimStart();
    return { index: text.length - note.length, text: excerpt(note) };
  }
  return undefined;
}

function lettersOf(text: string, counts: (character: string) => boolean): Set<string> {
  return new Set(
    text
      .slice(0, EXAMINED_LENGTH)
      .match(/[\p{L}\d]/gu)
      ?.filter(counts),
  );
}

/** The spaces and tabs that begin every line that is not blank. */
export function indentOf(lines: readonly Line[]): string {
  const margins = lines.filter(isFilled).map(({ text }) => /^[ \t]*/.exec(text)?.[0] ?? '');
  const shortest = margins.reduce((one, other) => (other.length < one.length ? other : one), margins[0] ?? '');
  return margins.every((margin) => margin.startsWith(shortest)) ? shortest : '';
}

/** Removes `indent` characters from each line, and the selector that follows some emoji, which takes no cell. */
export function outdented(lines: readonly Line[], indent: number): Line[] {
  return lines.map(({ number, text }) => ({ number, text: text.slice(indent).replaceAll('\ufe0f', '') }));
}
