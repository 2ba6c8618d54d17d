/** Finds the parts of a maze file: which notation it uses, its title, its size line, and the lines that hold its rows. */
import { drawnLines, isFilled, type Line, widthOf } from '../../drawings/lines.ts';
import { indentOf, outdented, topRow } from '../../drawings/margins.ts';
import { PACMAN_LIMITS } from './limits.ts';
import { LAY, type Notation, PLAIN } from './maze-notations.ts';

type Size = { readonly line: number; readonly rows: number; readonly cols: number };

export interface Parts {
  readonly notation: Notation;
  readonly title: readonly Line[];
  readonly size: Size | undefined;
  /** From the first row to the end of the file, blank lines too, and without their indentation. */
  readonly body: readonly Line[];
  /** How many characters of indentation were removed. */
  readonly indent: number;
}

/** The most lines that a title may have, not counting blank ones. */
const TITLE_LINES = 20;

export function widest(lines: readonly Line[]): number {
  return lines.reduce((width, line) => Math.max(width, widthOf(line)), 0);
}

export function findParts(file: string): Parts {
  const lines = drawnLines(file);
  // A longer or wider file is too large whatever its title, so the rest need not be examined.
  const filled = lines
    .filter(isFilled)
    .slice(0, TITLE_LINES + PACMAN_LIMITS.mazeRows + 1)
    .map(({ number, text }) => ({ number, text: text.slice(0, 4 * PACMAN_LIMITS.mazeCols) }));
  const size = findSize(filled.slice(0, TITLE_LINES + 1));
  const notation = notationOf(filled.filter(({ number }) => number > (size?.line ?? 0)));
  const top = size?.line ?? firstRow(filled, notation)?.number ?? 1;
  const body = lines.filter(({ number }) => number >= top && number !== size?.line);
  const indent = indentation(body, size);
  return { notation, title: filled.filter(({ number }) => number < top), size, body: outdented(body, indent), indent };
}

function firstRow(filled: readonly Line[], notation: Notation): Line | undefined {
  const plain = filled
    .slice(0, TITLE_LINES + 1)
    .findIndex((line, index) => !isTitle(line, notation, widest(filled.slice(index + 1))));
  // If no line is plainly a row, the maze is drawn in unknown characters, and its last line is one.
  const from = plain < 0 ? filled.length - 1 : plain;
  const isClosed = (row: string): boolean => plain >= 0 && /^[#%]+$/.test(row);
  const top = topRow(filled, from, (mark) => notation.own.includes(mark), isClosed);
  return filled[plain < 0 && top === from ? 0 : top];
}

/** Spaces may also be an open column of floor. They are not if the size has no room for them, or if the maze has corners. */
function indentation(body: readonly Line[], size: Size | undefined): number {
  const rows = body.filter(isFilled);
  const indent = indentOf(rows);
  if (indent === '' || indent.includes('\t')) return indent.length;
  if (size) return widest(rows) > size.cols ? indent.length : 0;
  const hasCorners = [rows[0], rows.at(-1)].every((row) => /[^\s.oOP]/.test(row?.text[indent.length] ?? ''));
  return hasCorners ? indent.length : 0;
}

/** A title may also be two numbers, so the last of several consecutive such lines is the size. */
function findSize(lines: readonly Line[]): Size | undefined {
  return lines.map(readSize).find((size, index, sizes) => size && !sizes[index + 1]);
}

function readSize(line: Line): Size | undefined {
  const numbers = line.text.split(/[\s,;|x×*"'()]+/i).filter((part) => part !== '');
  if (numbers.length !== 2 || !numbers.every((part) => /^\d+$/.test(part))) return undefined;
  return { line: line.number, rows: Number(numbers[0]), cols: Number(numbers[1]) };
}

/** Decides by majority, so that one stray `%` in a title or a typo does not select `.lay` notation. */
function notationOf(lines: readonly Line[]): Notation {
  const linesWith = (wall: RegExp): number => lines.filter((line) => wall.test(line.text)).length;
  return linesWith(/^%|%%/) > linesWith(/#/) ? LAY : PLAIN;
}

/**
 * Guesses whether a line is a title, in a file with no size line. A row with a typo must not count as one, or the maze
 * would silently lose it. `width` is that of the lines below.
 */
function isTitle(line: Line, { tiles, own }: Notation, width: number): boolean {
  const { text } = line;
  const marks = [...text.replace(/\s/g, '')];
  const fits = widthOf(line) <= width && width <= text.length;
  if (fits && /[#%]/.test(text) && marks.every((mark) => tiles[mark])) return false;
  const unknown = marks.filter((mark) => !own.includes(mark)).length;
  if (unknown * 3 > marks.length) return true;
  if (width === 0 || fits) return false;
  // A title may still consist of maze characters, like "Hop", or be marked as a comment, like "## Pod 2".
  const words = text.split(/\s+/).filter((word) => /[^#%]/.test(word));
  if (words.some((word) => /[#%].*[#%]/.test(word))) return false;
  return unknown > 0 || words.some((word) => /^[a-z\d]{2,}$/i.test(word) && /[^oO]/.test(word));
}
