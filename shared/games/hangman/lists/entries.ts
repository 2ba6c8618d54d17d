/** Turns typed cells into entries that can be played, or that say why not. */
import { Refusal } from '../../../refusal.ts';
import { tidyLine } from '../../../text.ts';
import { readWord } from '../languages.ts';
import { HANGMAN_LIMITS } from '../limits.ts';
import { refuse } from '../refusals.ts';
import type { Language } from '../view.ts';
import { type Cell, unquoted } from './rows.ts';

export interface Entry {
  /** The normalized word or, if there is a fault, the text as typed. */
  readonly word: string;
  readonly fault: Refusal | null;
  readonly clue?: string;
  readonly category?: string;
}

export interface Entries {
  /** In order, without repeats. */
  readonly entries: readonly Entry[];
  /** How many entries lost a note in brackets. */
  readonly bracketed: number;
  /** How many clues and categories were cut to their limit. */
  readonly shortened: number;
}

/** Work that pauses now and then, so that a page can draw in between. */
export type Steps<Value> = Generator<void, Value>;

const CELLS_PER_STEP = 1000;
const MAX_LAYERS = 8;
/** As in `- cat` and `2. dog`. */
const BULLET = /^([-*•]\s+|\d+[.)]\s*)/;
/** As in `laver (se)` and `run [v.]`. */
const NOTE = /\([^()]*\)|\[[^[\]]*\]/g;

export function* entriesOf(cells: Iterable<Cell>, language: Language): Steps<Entries | Refusal> {
  const { fileWords, clueLength, categoryLength } = HANGMAN_LIMITS;
  const entries = new Map<string, Entry>();
  let [count, bracketed, shortened] = [0, 0, 0];
  const fitted = (text: string, limit: number): string => {
    const line = tidyLine(text);
    if (line.length <= limit) return line;
    shortened++;
    return `${tidyLine(line.slice(0, limit - 1))}…`;
  };
  const categories = new Map<string, string>();
  const asFirstSpelled = (category: string): string => {
    const key = category.normalize('NFKC').toLowerCase().replace(/\.$/, '');
    if (!categories.has(key)) categories.set(key, category);
    return categories.get(key) ?? category;
  };
  for (const cell of cells) {
    if (++count % CELLS_PER_STEP === 0) yield;
    const text = bareEntry(cell.text);
    if (!text) continue;
    const entry = ambiguousEntry({ text, line: cell.line }) ?? entryOf({ text, line: cell.line }, language);
    if (entries.has(entry.word)) continue;
    if (!entry.fault && /[([]/.test(cell.text)) bracketed++;
    const clue = cell.clue && fitted(cell.clue, clueLength);
    const category = cell.category && asFirstSpelled(fitted(cell.category, categoryLength));
    entries.set(
      entry.word,
      clue || category ? { ...entry, ...(clue && { clue }), ...(category && { category }) } : entry,
    );
    if (entries.size > fileWords) return refuse('list-too-long', { limit: fileWords });
  }
  return entries.size > 0 ? { entries: [...entries.values()], bracketed, shortened } : refuse('list-empty');
}

/** Without quotes, bullets, notes and a full stop, in whatever order they wrap it. An abbreviation keeps its several stops. */
function bareEntry(typed: string): string {
  let text = typed;
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const bare = withoutNotes(unquoted(text).replace(BULLET, '')).replace(/^([^.]*)\.$/, '$1');
    if (bare === text) break;
    text = bare;
  }
  return text;
}

export function finish<Value>(steps: Steps<Value>): Value {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export function withoutNotes(text: string): string {
  const bare = text.replace(NOTE, '').trim();
  return /\p{L}/u.test(bare) ? bare : text;
}

/** Validates a list that is already split, such as the option `words`. */
export function checkList(typed: readonly string[], language: Language): string[] | Refusal {
  const entries = new Map<string, Entry>();
  for (const [index, text] of typed.entries()) {
    const entry = text.trim() && entryOf({ text, line: index + 1 }, language);
    if (entry && !entries.has(entry.word)) entries.set(entry.word, entry);
    if (entries.size > HANGMAN_LIMITS.listWords) return refuse('list-too-long', { limit: HANGMAN_LIMITS.listWords });
  }
  return entries.size > 0 ? wordsOf([...entries.values()]) : refuse('list-empty');
}

/** The words, or the first fault. */
export function wordsOf(entries: readonly Entry[]): string[] | Refusal {
  return entries.find(({ fault }) => fault)?.fault ?? entries.map(({ word }) => word);
}

/** A quoted cell with a separator inside could be one phrase or several words, so the host must decide. */
function ambiguousEntry({ text, line }: Cell): Entry | undefined {
  if (!/[,;\t\n]/.test(text)) return undefined;
  const entry = excerpt(text);
  return { word: entry, fault: refuse('entry-separator', { entry, line }) };
}

function excerpt(text: string): string {
  return tidyLine(text.slice(0, HANGMAN_LIMITS.wordLength + 1));
}

function entryOf({ text, line }: Cell, language: Language): Entry {
  const word = readWord(text, language);
  if (!(word instanceof Refusal)) return { word, fault: null };
  const entry = excerpt(text);
  return { word: entry, fault: faultOf(word, { entry, line }) };
}

function faultOf({ code, details }: Refusal, where: { entry: string; line: number }): Refusal {
  if (code === 'not-a-letter') return refuse('entry-letter', { ...where, character: String(details.character) });
  if (code === 'word-too-long') return refuse('entry-too-long', { ...where, limit: HANGMAN_LIMITS.wordLength });
  return refuse('entry-no-letter', where);
}
