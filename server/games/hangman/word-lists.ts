import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { WordLibrary } from '../../../shared/games/hangman/deck.ts';
import { parseList, readList } from '../../../shared/games/hangman/list-file.ts';
import { LANGUAGES, type Language } from '../../../shared/games/hangman/view.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { readWith } from '../../files.ts';
import { packageFile } from '../../package-files.ts';
import { plural } from '../plural.ts';

/** Reads the built-in words from `words/LANGUAGE/CATEGORY.txt`. */
export function readLibrary(): WordLibrary {
  return Object.fromEntries(LANGUAGES.map((language) => [language, readCategories(language)])) as WordLibrary;
}

function readCategories(language: Language): WordLibrary[Language] {
  const files = readdirSync(packageFile('words', language)).filter((name) => /^[^.~].*\.txt$/.test(name));
  const read = (name: string): string[] =>
    readWith(packageFile('words', language, name), (text) => parseList(text, language));
  return Object.fromEntries(files.sort().map((name) => [basename(name, '.txt'), read(name)]));
}

/** Without `language`, names every language whose alphabet fits the list, or reports the errors for the closest one. */
export function describeList(text: string, language?: Language): string | Refusal {
  const faults = (one: Language): number => {
    const list = readList(text, one);
    return list instanceof Refusal ? Infinity : list.entries.filter(({ fault }) => fault).length;
  };
  const ranked = (language ? [language] : LANGUAGES).map((one) => ({ one, faults: faults(one) }));
  const [best] = ranked.toSorted((one, other) => (one.faults === other.faults ? 0 : one.faults - other.faults));
  const words = parseList(text, best?.one ?? 'en');
  if (words instanceof Refusal) return words;
  const fitting = ranked.filter(({ faults }) => faults === 0).map(({ one }) => one);
  return `with ${plural(words.length, 'word')}, in letters that fit ${fitting.join(', ')}.`;
}
