import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Library } from '../../../shared/games/hangman/deck.ts';
import { parseList } from '../../../shared/games/hangman/list-file.ts';
import { LANGUAGES, type Language } from '../../../shared/games/hangman/view.ts';
import { readWith } from '../../files.ts';
import { packageFile } from '../../package-files.ts';

/** Hangman's own words: a folder for each language, and in it a text file for each category. */
export function readLibrary(): Library {
  return Object.fromEntries(LANGUAGES.map((language) => [language, readCategories(language)])) as Library;
}

function readCategories(language: Language): Library[Language] {
  const files = readdirSync(packageFile('words', language)).filter((name) => /^[^.~].*\.txt$/.test(name));
  const read = (name: string): string[] =>
    readWith(packageFile('words', language, name), (text) => parseList(text, language));
  return Object.fromEntries(files.sort().map((name) => [basename(name, '.txt'), read(name)]));
}
