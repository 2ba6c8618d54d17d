/** Parses word lists: plain text or CSV, with an optional title. docs/hangman.md describes the format. */
import Papa from 'papaparse';

import { Refusal } from '../../refusal.ts';
import { clip, tidyLine } from '../../text.ts';
import { readWord } from './languages.ts';
import { HANGMAN_LIMITS } from './limits.ts';
import { refuse } from './refusals.ts';
import type { Language } from './view.ts';

export interface Entry {
  /** The normalized word or, if there is a fault, the text as typed. */
  readonly word: string;
  readonly fault: Refusal | null;
}

export interface WordList {
  readonly title: string | null;
  /** In order, without repeats. */
  readonly entries: readonly Entry[];
}

/** Raw text and its line number, from 1. */
type Source = { readonly text: string; readonly line: number };

const DIALECT = { delimiter: ',', newline: '\n' } as const;
/** A horizontal rule, as under a title. */
const RULE = /^[-=_–—\s]{2,}$/;
/** As in `- cat` and `2. dog`. */
const BULLET = /^([-*•]\s+|\d+[.)]\s*)/;

/** Returns invalid entries too, so that the host can see and exclude them. */
export function readList(file: string, language: Language): WordList | Refusal {
  if (/[\0\ufffd]/.test(file)) return refuse('list-not-utf8');
  // A spreadsheet may start its file with a line such as `sep=;`.
  const rows = rowsOf(file).filter(({ text }) => !/^sep=$/i.test(text));
  const { title, rest } = splitTitle(rows.slice(rows.findIndex(({ text }) => text)));
  const cells = rest.filter(({ text }) => !RULE.test(text)).flatMap((row) => cellsOf(row, '\t'));
  // A list that was pasted inside one pair of quotes is a single cell.
  const words = cells.length === 1 ? cells.flatMap((cell) => cellsOf(cell, ',')) : cells;
  const entries = entriesOf(words, (cell) => ambiguousEntry(cell) ?? entryOf(cell, language));
  return entries instanceof Refusal ? entries : { title, entries };
}

/** The words of a file, or its first fault. */
export function parseList(file: string, language: Language): string[] | Refusal {
  const list = readList(file, language);
  return list instanceof Refusal ? list : wordsOf(list.entries);
}

/** Validates a list that is already split, such as the option `words`. */
export function checkList(words: readonly string[], language: Language): string[] | Refusal {
  const entries = entriesOf(
    words.map((text, index) => ({ text, line: index + 1 })),
    (word) => entryOf(word, language),
  );
  return entries instanceof Refusal ? entries : wordsOf(entries);
}

function wordsOf(entries: readonly Entry[]): string[] | Refusal {
  return entries.find(({ fault }) => fault)?.fault ?? entries.map(({ word }) => word);
}

/** The CSV records of a file, each with its non-empty cells joined by tabs. */
function rowsOf(file: string): Source[] {
  // Papa Parse takes one delimiter and no space before an opening quote, but a typed list may mix all of them.
  const csv = file
    .replace(/^\ufeff+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/[;\t]/g, ',')
    .replace(/(^|,)[^\S\n]+(?=")/gm, '$1');
  const rows: Source[] = [];
  let [start, line] = [0, 1];
  Papa.parse<string[]>(csv, {
    ...DIALECT,
    step({ data, errors, meta }) {
      const raw = csv.slice(start, meta.cursor);
      // Unbalanced quotes are a typing slip, not CSV quoting. `fastMode` parses the record again and ignores them.
      const records =
        errors.length > 0 ? Papa.parse<string[]>(raw.replace(/\n$/, ''), { ...DIALECT, fastMode: true }).data : [data];
      for (const [index, cells] of records.entries()) {
        rows.push({ text: cells.map(tidyCell).filter(Boolean).join('\t'), line: line + index });
      }
      start = meta.cursor;
      line += raw.split('\n').length - 1;
    },
  });
  return rows;
}

/** Separators inside a quoted cell, line breaks included, become commas. Those at either end are dropped. */
function tidyCell(cell: string): string {
  return cell.split(/[,\n]/).map(unquoted).filter(Boolean).join(', ');
}

function unquoted(text: string): string {
  return text
    .replace(/["“”„«»]/g, '')
    .trim()
    .replace(/^['‘](.*)['’]$/, '$1')
    .trim();
}

function cellsOf({ text, line }: Source, separator: string): Source[] {
  const cells = text.split(separator).map(unquoted).filter(Boolean);
  return cells.map((cell) => ({ text: cell.replace(BULLET, '').replace(/\.$/, ''), line }));
}

/**
 * The first line is a title if it ends in a colon, or is followed by a rule or a blank line (unless the whole list is
 * double-spaced). Otherwise any text before a colon on that line is the title.
 */
function splitTitle(lines: readonly Source[]): { title: string | null; rest: readonly Source[] } {
  const [first, second, ...others] = lines;
  if (!first) return { title: null, rest: [] };
  const [, label, after = ''] = /^([^:]*):(.*)$/.exec(first.text) ?? [];
  const tidy = (text: string): string => clip(tidyLine(text.slice(0, 400)), 100);
  if (first.text.endsWith(':')) return { title: tidy(first.text.slice(0, -1)), rest: lines.slice(1) };

  const written = lines.filter(({ text }) => text);
  const spacedOut = written.length >= 3 && lines.every(({ text }, index) => !text || !lines[index + 1]?.text);
  const setApart =
    second && (RULE.test(second.text) || (!second.text && !spacedOut)) && others.some(({ text }) => text);
  if (setApart) return { title: tidy(first.text), rest: lines.slice(1) };
  return label === undefined
    ? { title: null, rest: lines }
    : { title: tidy(label), rest: lines.with(0, { ...first, text: after }) };
}

function entriesOf(cells: readonly Source[], read: (cell: Source) => Entry): Entry[] | Refusal {
  const entries = new Map<string, Entry>();
  for (const cell of cells.filter(({ text }) => text.trim())) {
    const entry = read(cell);
    if (!entries.has(entry.word)) entries.set(entry.word, entry);
    if (entries.size > HANGMAN_LIMITS.listWords) return refuse('list-too-long', { limit: HANGMAN_LIMITS.listWords });
  }
  return entries.size > 0 ? [...entries.values()] : refuse('list-empty');
}

/** A quoted cell with a separator inside could be one phrase or several words, so the host must decide. */
function ambiguousEntry({ text, line }: Source): Entry | undefined {
  if (!text.includes(',')) return undefined;
  const entry = excerpt(text);
  return { word: entry, fault: refuse('entry-separator', { entry, line }) };
}

function excerpt(text: string): string {
  return tidyLine(text.slice(0, HANGMAN_LIMITS.wordLength + 1));
}

function entryOf({ text, line }: Source, language: Language): Entry {
  const word = readWord(text, language);
  if (!(word instanceof Refusal)) return { word, fault: null };
  const entry = excerpt(text);
  const faults: Record<string, Refusal> = {
    'not-a-letter': refuse('entry-letter', { entry, line, character: String(word.details.character) }),
    'word-too-long': refuse('entry-too-long', { entry, line, limit: HANGMAN_LIMITS.wordLength }),
  };
  return { word: entry, fault: faults[word.code] ?? refuse('entry-no-letter', { entry, line }) };
}
