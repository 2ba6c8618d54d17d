/** A user's word list, as the commands read and describe it. */
import { firstInvalidCharacter, normalizeText } from '../../../shared/games/hangman/languages.ts';
import {
  type Choices,
  type Entry,
  readColumns,
  readList,
  sampleOf,
  type WordList,
} from '../../../shared/games/hangman/list-file.ts';
import type { Sheet } from '../../../shared/games/hangman/sheets-file.ts';
import { LANGUAGES, type Language } from '../../../shared/games/hangman/view.ts';
import { Random } from '../../../shared/random.ts';
import { Refusal } from '../../../shared/refusal.ts';
import type { Description } from '../description.ts';
import { plural } from '../plural.ts';
import { listNotices, nameOfColumn } from './list-notices.ts';

export interface ListFlags {
  readonly language?: Language;
  /** A heading, a number from 1, or `all`. */
  readonly column?: string;
}

export interface OwnList {
  /** Those that can be played. There is at least one. */
  readonly entries: readonly Entry[];
  /** As many of them as a room can hold. */
  readonly sample: readonly Entry[];
  readonly notices: readonly string[];
  readonly hasFaults: boolean;
}

/** Reads the first sheet. Without a language, it is read in the one that fits it best. */
export function readOwnList([sheet, ...others]: readonly Sheet[], flags: ListFlags, random: Random): OwnList | Refusal {
  const text = sheet?.text ?? '';
  const choices = flags.column === undefined ? {} : choicesFor(text, flags.column);
  if (choices instanceof Refusal) return choices;
  const list = flags.language ? readList(text, flags.language, choices) : readInBestLanguage(text, choices);
  if (list instanceof Refusal) return list;
  const entries = list.entries.filter(({ fault }) => !fault);
  const fault = list.entries.find((entry) => entry.fault)?.fault;
  if (fault && entries.length === 0) return fault;
  const sample = sampleOf(entries, random);
  const notices = [
    ...(others.length > 0 ? [`Only the first of ${others.length + 1} sheets was read, "${sheet?.name}".`] : []),
    ...listNotices(list, flags.column !== undefined),
    ...(sample.length < entries.length
      ? [`The ${entries.length} words are more than a game holds, so a random sample of ${sample.length} is played.`]
      : []),
  ];
  return { entries, sample, notices, hasFaults: !!fault };
}

/** Without a language, names every one whose alphabet fits the words. */
export function describeList(sheets: readonly Sheet[], flags: ListFlags): Description | Refusal {
  const list = readOwnList(sheets, flags, Random.fromSeed(1));
  if (list instanceof Refusal) return list;
  const { entries, notices, hasFaults } = list;
  const characters = [...new Set(entries.map(({ word }) => word).join(''))].join('');
  const fitting = flags.language
    ? [flags.language]
    : LANGUAGES.filter((one) => !firstInvalidCharacter(characters, one));
  const clues = entries.filter(({ clue }) => clue).length;
  const categories = new Set(entries.flatMap(({ category }) => category ?? [])).size;
  const holds = [
    plural(entries.length, 'word') + (hasFaults ? ' that can be played' : ''),
    ...(clues > 0 ? [plural(clues, 'clue')] : []),
    ...(categories > 0 ? [categories === 1 ? '1 category' : `${categories} categories`] : []),
  ];
  return {
    summary: `with ${holds.join(', ')}, in letters that fit ${fitting.join(', ')}.`,
    notices,
    isFaulty: hasFaults,
  };
}

function readInBestLanguage(text: string, choices: Choices): WordList | Refusal {
  const columns = readColumns(text, choices);
  if (columns instanceof Refusal) return columns;
  // The column decides the language, so the language must not decide the column.
  const read = (language: Language): WordList | Refusal =>
    readList(text, language, { ...choices, words: columns.words });
  const inEnglish = read('en');
  if (inEnglish instanceof Refusal) return inEnglish;
  const language = bestLanguage(inEnglish.entries);
  const best = language === 'en' ? inEnglish : read(language);
  return best instanceof Refusal ? best : { ...best, table: columns };
}

/** Counts letters and not entries, so that a slip in a Russian word is not blamed on its first letter. */
function bestLanguage(entries: readonly Entry[]): Language {
  const letters = new Map<string, number>();
  for (const { word } of entries) for (const letter of word) letters.set(letter, (letters.get(letter) ?? 0) + 1);
  const misfits = (language: Language): number =>
    [...letters].reduce(
      (sum, [letter, count]) => sum + (firstInvalidCharacter(normalizeText(letter, language), language) ? count : 0),
      0,
    );
  return LANGUAGES.toSorted((one, other) => misfits(one) - misfits(other))[0] ?? 'en';
}

/** A heading that is asked for makes the first row a header. */
function choicesFor(text: string, column: string): Choices | Refusal {
  const asked = column.trim().normalize().toLowerCase();
  const [plain, headed] = [readColumns(text, {}), readColumns(text, { hasHeader: true })];
  if (plain instanceof Refusal) return plain;
  const numbered = /^\d+$/.test(asked) && plain.columns.find(({ index }) => index + 1 === Number(asked));
  if (numbered) return { words: numbered.index };
  const named =
    !(headed instanceof Refusal) && headed.columns.find(({ name }) => name && name.normalize().toLowerCase() === asked);
  if (named) return { words: named.index, hasHeader: true };
  if (asked === 'all') return { words: 'all' };
  const columns = plain.columns.slice(0, 10).map(nameOfColumn).join(', ') || 'none';
  return new Refusal('no-such-column', {}, `There is no column "${column}" for --column. The columns are: ${columns}.`);
}
