import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { WordLibrary } from '../../../shared/games/hangman/deck.ts';
import { parseList } from '../../../shared/games/hangman/list-file.ts';
import { LANGUAGES, type Language } from '../../../shared/games/hangman/view.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Refusal } from '../../../shared/refusal.ts';
import { readBytesWith } from '../../files.ts';
import { packageFile } from '../../package-files.ts';

/** The built-in words, from `words/LANGUAGE/CATEGORY.txt`. A file is read at its first use, since most commands need none. */
export function readLibrary(): WordLibrary {
  return Object.fromEntries(LANGUAGES.map((language) => [language, readCategories(language)])) as WordLibrary;
}

function readCategories(language: Language): WordLibrary[Language] {
  const files = readdirSync(packageFile('words', language)).filter((name) => /^[^.~].*\.txt$/.test(name));
  // These are UTF-8, which spares every server the 50 MB that detecting an encoding takes.
  const parse = (bytes: Uint8Array): string[] | Refusal =>
    parseList(new TextDecoder().decode(bytes), language, { words: 'all' });
  const read = (name: string): string[] =>
    readBytesWith(packageFile('words', language, name), parse, LIMITS.frameBytes);
  const categories = {};
  for (const name of files.sort()) {
    let words: string[] | undefined;
    Object.defineProperty(categories, basename(name, '.txt'), { enumerable: true, get: () => (words ??= read(name)) });
  }
  return categories;
}
