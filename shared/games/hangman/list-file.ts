/** A word list, read as people really save one: a column, a line with commas, a title on top. */

import { Refusal } from '../../refusal.ts';
import { clip, tidyLine } from '../../text.ts';
import { HANGMAN_LIMITS } from './limits.ts';
import { refuse } from './refusals.ts';
import type { Language } from './view.ts';
import { readWord } from './word.ts';

export interface Entry {
  /** As it will be played or, with a fault, as it was typed. */
  readonly word: string;
  readonly fault: Refusal | null;
}

export interface WordList {
  readonly title: string | null;
  /** In order, without repeats. */
  readonly entries: readonly Entry[];
}

type Typed = { readonly text: string; readonly line: number };

const SEPARATORS = /[,;\t]/;
const RULE = /^[-=_–—\s]{2,}$/;
/** As in `- cat` and `2. dog`. */
const BULLET = /^([-*•]\s+|\d+[.)]\s*)/;

/** All that was read, faults too, so that a host can see it and strike entries out. */
export function readList(file: string, language: Language): WordList | Refusal {
  if (/[\0\ufffd]/.test(file)) return refuse('list-not-utf8');
  const lines = file
    .split(/\r\n|\r|\n/)
    .map((text, index) => ({ text: cellsOf(text).join('\t'), line: index + 1 }))
    // A spreadsheet may open its file by naming the separator.
    .filter(({ text }) => !/^sep=$/i.test(text));
  const { title, rest } = splitTitle(lines.slice(lines.findIndex(({ text }) => text)));
  const typed = rest
    .filter(({ text }) => !RULE.test(text))
    .flatMap(({ text, line }) =>
      cellsOf(text).map((cell) => ({ text: cell.replace(BULLET, '').replace(/\.$/, ''), line })),
    );
  const entries = entriesOf(typed, language);
  return entries instanceof Refusal ? entries : { title, entries };
}

/** The words of a file, or its first fault. */
export function parseList(file: string, language: Language): string[] | Refusal {
  const list = readList(file, language);
  return list instanceof Refusal ? list : wordsOf(list.entries);
}

/** The same for a list that is already split, as the option `words` is. */
export function checkList(words: readonly string[], language: Language): string[] | Refusal {
  const entries = entriesOf(
    words.map((text, index) => ({ text, line: index + 1 })),
    language,
  );
  return entries instanceof Refusal ? entries : wordsOf(entries);
}

function wordsOf(entries: readonly Entry[]): string[] | Refusal {
  return entries.find(({ fault }) => fault)?.fault ?? entries.map(({ word }) => word);
}

function cellsOf(line: string): string[] {
  const unquoted = (cell: string): string =>
    cell
      .replace(/["“”„«»]/g, '')
      .trim()
      .replace(/^['‘](.*)['’]$/, '$1')
      .trim();
  return line.split(SEPARATORS).map(unquoted).filter(Boolean);
}

/** A title ends in a colon, or stands above a rule or a blank line, unless all the words are spaced out like that. */
function splitTitle(lines: readonly Typed[]): { title: string | null; rest: readonly Typed[] } {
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

function entriesOf(typed: readonly Typed[], language: Language): Entry[] | Refusal {
  const entries = new Map<string, Entry>();
  for (const one of typed.filter(({ text }) => text.trim())) {
    const entry = entryOf(one, language);
    if (!entries.has(entry.word)) entries.set(entry.word, entry);
    if (entries.size > HANGMAN_LIMITS.listWords) return refuse('list-too-long', { limit: HANGMAN_LIMITS.listWords });
  }
  return entries.size > 0 ? [...entries.values()] : refuse('list-empty');
}

function entryOf({ text, line }: Typed, language: Language): Entry {
  const word = readWord(text, language);
  if (!(word instanceof Refusal)) return { word, fault: null };
  const entry = tidyLine(text.slice(0, HANGMAN_LIMITS.wordLength + 1));
  const faults: Record<string, Refusal> = {
    'not-a-letter': refuse('entry-letter', { entry, line, character: String(word.details.character) }),
    'word-too-long': refuse('entry-too-long', { entry, line, limit: HANGMAN_LIMITS.wordLength }),
  };
  return { word: entry, fault: faults[word.code] ?? refuse('entry-no-letter', { entry, line }) };
}
