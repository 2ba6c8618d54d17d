/** Reads and writes word lists: plain runs, tables, flashcards and JSON. docs/word-lists.md describes them. */
import Papa from 'papaparse';
import { Refusal } from '../../refusal.ts';
import { HANGMAN_LIMITS } from './limits.ts';
import { type Entries, type Entry, entriesOf, finish, type Steps, wordsOf } from './lists/entries.ts';
import { ankiTableOf, escapeMarkup } from './lists/flashcards.ts';
import { jsonTableOf, looksLikeJson } from './lists/json.ts';
import { type Choices, cellsOf, layOut, type TableReading } from './lists/layout.ts';
import { filledCells, type Row } from './lists/rows.ts';
import { runOf, runRowsOf, tidyTitle } from './lists/run.ts';
import { type Table, tableOf } from './lists/table.ts';
import { refuse } from './refusals.ts';
import type { Language } from './view.ts';

export type { Entry, Steps } from './lists/entries.ts';
export type { Choices, Column, TableReading } from './lists/layout.ts';
export { optionsOf, sampleOf } from './lists/sample.ts';

export interface WordList extends Entries {
  readonly title: string | null;
  /** The title may be the first word. */
  readonly isTitleGuessed: boolean;
  /** The numbers of the lines between a table's title and its header, which are not read. */
  readonly skipped: readonly number[];
  readonly table: TableReading;
}

/** A text, as a table and as a run of words. */
type Readings = { readonly table: Table; runRows(): Iterable<Row> };

/** Returns invalid entries too, so that the host can see them. */
export function readList(file: string, language: Language, choices: Choices = {}): WordList | Refusal {
  return finish(readListInSteps(file, language, choices));
}

export function* readListInSteps(file: string, language: Language, choices: Choices): Steps<WordList | Refusal> {
  const readings = readingsOf(file);
  if (readings instanceof Refusal) return readings;
  yield;
  const { parts, reading } = layOut(readings.table, choices, language);
  const { words } = reading;
  if (words === 'all') {
    const { title, cells } = runOf(readings.runRows, choices.firstIsWord);
    yield;
    const read = yield* entriesOf(cells, language);
    const about = { title: title?.text ?? null, isTitleGuessed: title?.isGuess ?? false, skipped: [], table: reading };
    return read instanceof Refusal ? read : { ...read, ...about };
  }
  const read = yield* entriesOf(cellsOf(readings.table, parts, { ...reading, words }), language);
  if (read instanceof Refusal) return read;
  const [first, ...others] = parts.above;
  const title = first ? tidyTitle(filledCells(first).join(' ').replace(/:$/, '')) : null;
  const isTitleGuessed = !!first && !parts.header && !/[\d:]/.test(first.cells.join());
  return { ...read, title, isTitleGuessed, skipped: others.map(({ line }) => line), table: reading };
}

/** How a list's columns would be read, from its first rows alone. */
export function readColumns(file: string, choices: Choices): TableReading | Refusal {
  const readings = readingsOf(file);
  return readings instanceof Refusal ? readings : layOut(readings.table, choices).reading;
}

/** The words of a file, or its first fault. */
export function parseList(file: string, language: Language, choices: Choices = {}): string[] | Refusal {
  const list = readList(file, language, choices);
  return list instanceof Refusal ? list : wordsOf(list.entries);
}

/** A table with a header, which `readList` reads back with no question. It has commas, since a text area takes no typed tab. */
export function formatList(entries: readonly Entry[]): string {
  const fields = (['word', 'clue', 'category'] as const).filter((field) => entries.some((entry) => entry[field]));
  const data = entries.map((entry) => fields.map((field) => escapeMarkup(entry[field] ?? '')));
  // Without quotes, these would be read as a comment, or as two columns.
  const quotes = (cell: string): boolean => cell.startsWith('// ') || (fields.length === 1 && cell.includes(' - '));
  return `${Papa.unparse({ fields, data }, { delimiter: ',', newline: '\n', quotes, escapeFormulae: /^'*[-=+@]/ })}\n`;
}

/** Whether a text is JSON that holds a list. An array counts even if it is damaged. */
export function isJsonList(file: string): boolean {
  const text = withoutWrapping(file);
  if (!looksLikeJson(text)) return false;
  return text.trimStart().startsWith('[') || (!checkListSize(text.length) && !(jsonTableOf(text) instanceof Refusal));
}

export function checkListSize(bytes: number): Refusal | undefined {
  const limit = HANGMAN_LIMITS.fileBytes;
  return bytes > limit ? refuse('list-too-large', { limit: limit / 2 ** 20 }) : undefined;
}

function readingsOf(file: string): Readings | Refusal {
  const tooLarge = checkListSize(file.length);
  if (tooLarge) return tooLarge;
  if (/[\0\ufffd]/.test(file)) return refuse('list-not-utf8');
  const text = withoutWrapping(
    file
      .replace(/^\ufeff+/, '')
      .replaceAll('\ufeff', ' ')
      .replace(/\r\n?/g, '\n'),
  );
  const isJson = looksLikeJson(text);
  if (!isJson && text.split('\n', HANGMAN_LIMITS.fileLines + 1).length > HANGMAN_LIMITS.fileLines) {
    return refuse('list-too-long', { limit: HANGMAN_LIMITS.fileWords });
  }
  const known = isJson ? jsonTableOf(text) : ankiTableOf(text);
  if (known instanceof Refusal) return known;
  return known ? { table: known, runRows: known.rows } : { table: tableOf(text), runRows: () => runRowsOf(text) };
}

/**
 * Blanks what is round a list and no part of it: a spreadsheet's `sep=;`, a Markdown code fence, comments such as `// …`, and
 * the count and the flags of a Hunspell dictionary. Lines keep their numbers.
 */
function withoutWrapping(text: string): string {
  const isHunspell = /^\d+\n/.test(text) && /^\S+\/\S+$/m.test(text.slice(0, 2000));
  if (isHunspell) return text.replace(/^\d+|[/\t].*/g, '');
  return text.replace(/^ *("?sep=.?"?[,;\t ]*|```\w* *|\/\/ .*)$/gim, '');
}
