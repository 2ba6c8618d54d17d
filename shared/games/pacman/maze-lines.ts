/** Finds the parts of a maze file: which notation it uses, its size line, and the lines that hold its rows. */
import { linesOf } from '../../text.ts';
import { PACMAN_LIMITS } from './limits.ts';

export type Line = { readonly number: number; readonly text: string };
type Size = { readonly line: number; readonly rows: number; readonly cols: number };

export interface Notation {
  /** Each character, and the tile that it stands for. `G` is a home that is plain floor. */
  readonly tiles: Readonly<Record<string, string>>;
  /** The valid characters, as listed in error messages. */
  readonly known: string;
  /** The tile that pads a short row. Empty if short rows are an error. */
  readonly padding: string;
}

export interface Parts {
  readonly notation: Notation;
  readonly size: Size | undefined;
  /** From the first row to the end of the file, blank lines too. */
  readonly body: readonly Line[];
}

const PLAIN: Notation = {
  tiles: { '#': '#', '.': '.', ' ': '.', o: 'o', O: 'O', D: 'D', d: 'D', H: 'H', h: 'H', P: 'P', p: 'P' },
  known: '# . o O D H P',
  padding: '',
};

const LAY: Notation = {
  tiles: {
    '%': '#',
    ' ': '.',
    '.': 'o',
    o: 'O',
    O: 'O',
    P: 'P',
    p: 'P',
    G: 'G',
    g: 'G',
    1: 'G',
    2: 'G',
    3: 'G',
    4: 'G',
  },
  known: '% . o P G 1 2 3 4',
  padding: '#',
};

/** The most lines that a title may have, not counting blank ones. */
const TITLE_LINES = 20;

export function isFilled(line: Line): boolean {
  return line.text.trim() !== '';
}

export function widest(lines: readonly Line[]): number {
  return lines.reduce((width, line) => Math.max(width, line.text.trimEnd().length), 0);
}

export function findParts(file: string): Parts {
  const lines = linesOf(file).map((text, index) => ({ number: index + 1, text }));
  // A longer file is too large whatever its title, so the remaining lines need not be examined.
  const filled = lines.filter(isFilled).slice(0, TITLE_LINES + PACMAN_LIMITS.mazeRows + 1);
  const size = findSize(filled.slice(0, TITLE_LINES + 1));
  if (size) {
    const body = lines.slice(size.line);
    return { notation: notationOf(body), size, body };
  }
  const notation = notationOf(filled);
  const firstRow = filled
    .slice(0, TITLE_LINES + 1)
    .find((line, index) => !isTitle(line.text, notation, widest(filled.slice(index + 1))));
  return { notation, size, body: lines.slice((firstRow?.number ?? 1) - 1) };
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
function isTitle(text: string, notation: Notation, width: number): boolean {
  const marks = [...text.replace(/\s/g, '')];
  const unknown = marks.filter((mark) => !notation.tiles[mark]).length;
  if (unknown * 3 > marks.length) return true;
  if (width === 0 || (text.trimEnd().length <= width && width <= text.length)) return false;
  // A title may still consist of maze characters, like "Hop", or be marked as a comment, like "## Pod 2".
  const words = text.split(/\s+/).filter((word) => /[^#%]/.test(word));
  if (words.some((word) => /[#%].*[#%]/.test(word))) return false;
  return unknown > 0 || words.some((word) => /^[a-z\d]{2,}$/i.test(word) && /[^oO]/.test(word));
}
