// Checks the built-in words against Hunspell's dictionaries, and counts them by difficulty. Run it after a build.
// Usage: node scripts/check-words.js [FOLDER] [--list]
// With --list it prints each word with its language, category and difficulty. It exits with 1 if a dictionary lacks a word.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { difficultyOf } from '../dist/shared/games/hangman/difficulty.js';
import { normalizeText } from '../dist/shared/games/hangman/languages.js';
import { HARDEST } from '../dist/shared/games/hangman/view.js';

/** Debian has them as hunspell-en-gb, hunspell-es, hunspell-ca, hunspell-fr-classical, hunspell-pt-br and hunspell-ru. */
const DICTIONARIES = { en: 'en_GB', es: 'es_ES', ca: 'ca_ES', fr: 'fr_FR', pt: 'pt_BR', ru: 'ru_RU' };
const folder = process.argv.slice(2).find((word) => word !== '--list') ?? `${import.meta.dirname}/../words`;

/** As the files spell them. In capitals, a name would pass for a word. */
function wordsOf(language) {
  return readdirSync(`${folder}/${language}`).flatMap((file) =>
    readFileSync(`${folder}/${language}/${file}`, 'utf8')
      .split(/\r?\n/)
      .filter(Boolean)
      .map((word) => ({
        word,
        category: file.replace('.txt', ''),
        difficulty: difficultyOf(normalizeText(word, language), language),
      })),
  );
}

function unknownTo(dictionary, words) {
  const input = words.map(({ word }) => `${word}\n`).join('');
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  const run = spawnSync('hunspell', ['-i', 'utf-8', '-d', dictionary, '-L'], { input, env, encoding: 'utf8' });
  if (run.status !== 0) throw new Error(`hunspell could not check with ${dictionary}: ${run.stderr ?? run.error}`);
  return run.stdout.split('\n').filter(Boolean);
}

for (const language of readdirSync(folder)) {
  const words = wordsOf(language);
  if (process.argv.includes('--list')) {
    for (const { word, category, difficulty } of words) console.log([language, word, category, difficulty].join('\t'));
    continue;
  }
  const unknown = unknownTo(DICTIONARIES[language], words);
  const counts = Array.from(
    { length: HARDEST },
    (_, step) => words.filter((one) => one.difficulty === step + 1).length,
  );
  console.log(
    `${language}: ${words.length} words; by difficulty ${counts.join(', ')}; unknown: ${unknown.join(', ') || 'none'}`,
  );
  if (unknown.length > 0) process.exitCode = 1;
}
