/** The lines of a maze or a map, whether it is plain text, a spreadsheet's CSV or a JSON array of rows. */
import Papa from 'papaparse';
import { linesOf } from '../text.ts';

/** `number` counts from 1, in the original file. */
export type Line = { readonly number: number; readonly text: string };

/** The widest drawing, with every cell quoted, is shorter. A longer line is left as it is, and is refused as too wide. */
const LONGEST_RECORD = 4096;

/** Matches a line that has cells. A tab may also be indentation, or a slip inside a row, so it takes two. */
const DELIMITERS = { ',': /,/, ';': /;/, '\t': /\S\t+\S+\t+\S/ };

/** Quotes round a row, or round a setting with a comma in it, are CSV's. A title keeps its own. */
const QUOTED = /^"(?=.*[,;#%.:]|[\sIEOX~^]*").*"\s*$/;

export function drawnLines(file: string): Line[] {
  const texts = unfenced(linesOf(file));
  return fromJson(texts) ?? fromCsv(texts).map((text, index) => ({ number: index + 1, text }));
}

export function isFilled({ text }: Line): boolean {
  return text.trim() !== '';
}

/** In characters, without trailing spaces. */
export function widthOf({ text }: Line): number {
  return [...text.trimEnd()].length;
}

/** A drawing that is copied from a chat or a Markdown page may come between two fences. */
function unfenced(texts: readonly string[]): readonly string[] {
  const ends = [texts.findIndex((text) => text.trim()), texts.findLastIndex((text) => text.trim())];
  const isFenced = ends.every((index) => /^\s*```\w*\s*$/.test(texts[index] ?? ''));
  return isFenced ? texts.map((text, index) => (ends.includes(index) ? '' : text)) : texts;
}

function fromJson(texts: readonly string[]): Line[] | undefined {
  const rows = parseArray(texts.join('\n'))?.map((row) => (Array.isArray(row) ? joinCells(row.map(cellText)) : row));
  if (!rows?.every((row) => typeof row === 'string')) return undefined;
  // If the rows share a line, a message gives a row's number for the line's.
  const first = texts.length > rows.length ? texts.findIndex((text) => text.includes('"')) : 0;
  return linesOf(rows.join('\n')).map((text, index) => ({ number: Math.max(first, 0) + index + 1, text }));
}

function parseArray(text: string): unknown[] | undefined {
  try {
    return /^\s*\[/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

function cellText(cell: unknown): string {
  return typeof cell === 'string' || typeof cell === 'number' ? String(cell) : cell === null ? '' : '?';
}

/** A title or a size may have a comma in any file, so it is the last row that tells a table. */
function fromCsv(texts: readonly string[]): string[] {
  const last = texts.findLast((text) => /[^\s,;"]/.test(text))?.slice(0, LONGEST_RECORD) ?? '';
  const [delimiter] = Object.entries(DELIMITERS).find(([, hasCells]) => hasCells.test(last)) ?? [];
  return texts.map((text) => {
    if (text.length > LONGEST_RECORD || !(delimiter || last.startsWith('"') || QUOTED.test(text))) return text;
    const { data, errors } = Papa.parse<string[]>(text, { delimiter: delimiter ?? ',', newline: '\n' });
    return errors.length > 0 ? text : joinCells(data[0] ?? []);
  });
}

/** A record has a character in each cell, or a whole row, a title or a size. */
function joinCells(cells: readonly string[]): string {
  const filled = cells.filter((cell) => cell.trim() !== '');
  const isSize = filled.length === 2 && filled.every((cell) => /^\s*[1-9]\d*\s*$/.test(cell));
  if (cells.length === 1) return cells.join('');
  if (isSize || filled.some((cell) => !/^\s*\S\ufe0f?\s*$/u.test(cell))) return filled.join(' ');
  return cells.map((cell) => cell.trim() || ' ').join('');
}
