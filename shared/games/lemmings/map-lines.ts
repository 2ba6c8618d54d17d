/** Finds the parts of a map file: the lines above the map, and those that hold its rows. */
import { drawnLines, isFilled, type Line } from '../../drawings/lines.ts';
import { indentOf, outdented, topRow } from '../../drawings/margins.ts';
import { isPair } from './settings-file.ts';

export interface Parts {
  readonly head: readonly Line[];
  /** Without their indentation. */
  readonly body: readonly Line[];
  /** How many characters of indentation were removed. */
  readonly indent: number;
  /** Whether lemmings could have walked into the indentation, had it been empty cells. */
  readonly isIndentDoubtful: boolean;
}

export const UNKNOWN = /[^# .Oo0IiEeXx~^]/u;
const FRAMED = /^\s*[#~]+ *([\p{L}\d][^#~]{1,80}[^#~ ]) *[#~]+$/u;

export function isTile(character: string): boolean {
  return !UNKNOWN.test(character);
}

export function findParts(file: string): Parts {
  const lines = drawnLines(file).map(({ number, text }) => ({ number, text: text.trimEnd() }));
  const end = lines.findLastIndex(isFilled) + 1;
  const top = firstRow(lines.slice(0, end));
  const head = lines.slice(0, top).map(({ number, text }) => ({ number, text: framedTitle(text) ?? text }));
  const rows = singleSpaced(lines.slice(top, end));
  const margin = indentOf(rows);
  const edge = rows.filter(isFilled).map(({ text }) => text[margin.length] ?? '');
  const isPlain = margin.includes('\t') || edge.includes('.') || !rows.some(({ text }) => /[IE]/i.test(text));
  // Otherwise the spaces may be the drop beside a ledge, unless the map has corners.
  const indent = isPlain || [edge[0], edge.at(-1)].every((mark) => /[#X]/i.test(mark ?? '')) ? margin.length : 0;
  return {
    head,
    body: outdented(rows, indent),
    indent,
    isIndentDoubtful: indent > 0 && !isPlain && edge.includes(' '),
  };
}

/** Returns the number of lines if none is a row. */
function firstRow(lines: readonly Line[]): number {
  const isClosed = (row: string): boolean => /^[#X]+[ .IE]?[#X]+$/i.test(row);
  const plain = lines.findIndex(({ text }) => beginsMap(text));
  if (plain >= 0) return topRow(lines, plain, isTile, isClosed);
  // A map that is drawn in unknown characters ends with a floor of one of them.
  const hasFloor = /(\S)\1\1/u.test(lines.at(-1)?.text ?? '');
  return hasFloor ? topRow(lines, lines.length - 1, isTile, () => false) : lines.length;
}

/** A plain word, such as "ZOO", is a title although it is mostly tiles. */
function beginsMap(text: string): boolean {
  const isWords = /^[\p{L}\d ]*$/u.test(text) && UNKNOWN.test(text);
  return !isPair(text) && !isWords && isMostlyTiles(text) && !framedTitle(text);
}

function isMostlyTiles(text: string): boolean {
  const marks = text.replace(/\s/g, '');
  return 2 * marks.replace(/[^#.Oo0IEXx~^]/g, '').length > marks.length;
}

/** The title in a line such as `###CAVE###`. One or two unknown letters in a wall are a slip, and no word. */
function framedTitle(text: string): string | undefined {
  const inside = FRAMED.exec(text)?.[1] ?? '';
  const isWord = (letters: string): boolean => UNKNOWN.test(letters) && new Set(letters).size > 1;
  return inside.match(/\p{L}{3,}/gu)?.some(isWord) && isMostlyTiles(text) ? inside : undefined;
}

/**
 * A blank line inside a map is an empty row, unless every second line is blank, which line-end conversion can cause.
 */
function singleSpaced(lines: readonly Line[]): readonly Line[] {
  const doubled = lines.length >= 7 && lines.every(({ text }, index) => (text === '') === (index % 2 === 1));
  return doubled ? lines.filter(isFilled) : lines;
}
