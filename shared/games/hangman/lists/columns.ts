/** What each column of a table holds, going by its cells. */
import type { Language } from '../view.ts';
import { withoutNotes } from './entries.ts';
import { type Row, shareOf } from './rows.ts';

/** `foreign` is in another script than the words. `phrases` are longer than the words, and `sentences` much longer. */
export type Content = 'empty' | 'sparse' | 'numbers' | 'repeats' | 'foreign' | 'phrases' | 'sentences' | 'words';

/** Past this many, cells are a run of words on a line and no columns. */
export const MAX_COLUMNS = 50;

const SCRIPTS = { latin: /\p{Script=Latin}/u, cyrillic: /\p{Script=Cyrillic}/u };

/** Without a language, the words are taken to be in the script of the first column that could hold them. */
export function contentsOf(rows: readonly Row[], language?: Language): Content[] {
  const distinct = distinctCells(rows);
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...distinct.map((cells) => cells.length)));
  const columns = Array.from({ length: width }, (_, index) => {
    const cells = distinct.map((row) => withoutNotes(row[index]?.trim().toLowerCase() ?? '')).filter(Boolean);
    return { cells, kind: kindOf(cells, distinct.length), script: scriptOf(cells), length: meanWords(cells) };
  });
  const texts = columns.filter(({ kind }) => !kind);
  const wanted = language && (language === 'ru' ? 'cyrillic' : 'latin');
  const { script } = texts.find((column) => column.script === wanted) ?? texts.find((column) => column.script) ?? {};
  const shortest = Math.min(...texts.filter((column) => column.script === script).map(({ length }) => length));
  return columns.map((column) => {
    if (column.kind) return column.kind;
    if (column.script !== script) return 'foreign';
    if (column.length >= Math.max(3, shortest + 1.5)) return 'sentences';
    const isLonger = column.length > shortest + 0.5 && shareOf(column.cells, (cell) => wordsIn(cell) > 1) > 0.8;
    return isLonger ? 'phrases' : 'words';
  });
}

function kindOf(cells: readonly string[], rows: number): Content | undefined {
  if (cells.length === 0) return 'empty';
  if (cells.length <= rows / 2) return 'sparse';
  const isNumber = (cell: string): boolean =>
    !/\p{L}/u.test(cell) || /^[\p{L}\s]{0,12}\d[\d\W]*\p{L}{0,2}$/u.test(cell);
  if (shareOf(cells, isNumber) >= 0.8) return 'numbers';
  return new Set(cells).size <= cells.length * 0.67 ? 'repeats' : undefined;
}

function scriptOf(cells: readonly string[]): string | undefined {
  return Object.entries(SCRIPTS).find(([, letter]) => shareOf(cells, (cell) => letter.test(cell)) > 0.5)?.[0];
}

export function distinctCells(rows: readonly Row[]): (readonly string[])[] {
  return [...new Map(rows.map(({ cells }) => [cells.join('\t').toLowerCase(), cells])).values()];
}

function meanWords(cells: readonly string[]): number {
  return cells.reduce((sum, cell) => sum + wordsIn(cell), 0) / cells.length;
}

/** Single words with separators between count as one, since a run may mix its separators. */
function wordsIn(cell: string): number {
  const text = cell.replace(/^\S*[-*•.)]\s/, '');
  return /[^\s,;]\s+[^\s,;]/.test(text) ? text.split(/\s+/).length : 1;
}
