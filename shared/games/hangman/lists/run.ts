/** Reads a list in which every cell is a word, under an optional title. */
import { clip, tidyLine } from '../../../text.ts';
import { type Cell, HEAD_ROWS, type Row, RULE, rowsOf, unquoted } from './rows.ts';

export interface Title {
  readonly text: string;
  /** Only a blank line sets it apart, so it may be the first word. */
  readonly isGuess: boolean;
}

export interface Run {
  readonly title: Title | null;
  readonly cells: Iterable<Cell>;
}

/** A typed list may mix commas, semicolons and tabs, and Papa Parse takes one delimiter. */
export function runRowsOf(text: string): Iterable<Row> {
  return rowsOf(text.replace(/[;\t]/g, ','), ',');
}

export function runOf(rows: () => Iterable<Row>, firstIsWord = false): Run {
  const head: Cell[] = [];
  let skipped = 0;
  for (const row of rows()) {
    const line = lineOf(row);
    if (head.length === 0 && !line.text) skipped++;
    else if (head.push(line) === HEAD_ROWS) break;
  }
  const split = splitTitle(head);
  const { title, rest } = firstIsWord && split.title?.isGuess ? { title: null, rest: head } : split;
  const written = rest.filter(({ text }) => text && !RULE.test(text));
  // A list that was pasted inside one pair of quotes is a single cell.
  const isOneCell = written.length === 1 && !written[0]?.text.includes('\t');
  function* cells(): Generator<Cell> {
    for (const line of written) yield* cellsOf(line, isOneCell ? ',' : '\t');
    if (head.length < HEAD_ROWS) return;
    let count = 0;
    for (const row of rows()) if (++count > skipped + HEAD_ROWS) yield* cellsOf(lineOf(row), '\t');
  }
  return { title, cells: cells() };
}

export function tidyTitle(text: string): string {
  return clip(tidyLine(text.slice(0, 400)), 100);
}

/** A row's non-empty cells, joined by tabs. */
function lineOf({ cells, line }: Row): Cell {
  return { text: cells.map(tidyCell).filter(Boolean).join('\t'), line };
}

/** Separators inside a quoted cell, line breaks included, become commas. Those at either end are dropped. */
function tidyCell(cell: string): string {
  return /[,\n"“”„«»'‘]/.test(cell) ? cell.split(/[,\n]/).map(unquoted).filter(Boolean).join(', ') : cell.trim();
}

function* cellsOf({ text, line }: Cell, separator: string): Generator<Cell> {
  if (!RULE.test(text)) for (const cell of text.split(separator)) yield { text: cell, line };
}

/**
 * The first line is a title if it ends in a colon, or is followed by a rule or a blank line (unless the whole list is
 * double-spaced). Otherwise any text before a colon on that line is the title.
 */
function splitTitle(lines: readonly Cell[]): { title: Title | null; rest: readonly Cell[] } {
  const [first, second, ...others] = lines;
  if (!first) return { title: null, rest: [] };
  const titled = (text: string, isGuess = false): Title => ({ text: tidyTitle(text), isGuess });
  if (first.text.endsWith(':')) return { title: titled(first.text.slice(0, -1)), rest: lines.slice(1) };

  const written = lines.filter(({ text }) => text);
  const spacedOut = written.length >= 3 && lines.every(({ text }, index) => !text || !lines[index + 1]?.text);
  const setApart =
    second && (RULE.test(second.text) || (!second.text && !spacedOut)) && others.some(({ text }) => text);
  if (setApart) return { title: titled(first.text, !second.text && !/[\d:]/.test(first.text)), rest: lines.slice(1) };
  const [, label, after = ''] = /^([^:]*):(.*)$/.exec(first.text) ?? [];
  return label === undefined
    ? { title: null, rest: lines }
    : { title: titled(label), rest: lines.with(0, { ...first, text: after }) };
}
