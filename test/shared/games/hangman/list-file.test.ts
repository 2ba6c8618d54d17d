import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLibrary } from '../../../../server/games/hangman/word-lists.ts';
import { allWords } from '../../../../shared/games/hangman/deck.ts';
import { parseList, readList, sampleOf } from '../../../../shared/games/hangman/list-file.ts';
import { checkList } from '../../../../shared/games/hangman/lists/entries.ts';
import { LANGUAGES } from '../../../../shared/games/hangman/view.ts';
import { Random } from '../../../../shared/random.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import { wordAt } from '../../../support/word-files.ts';

test.each([
  ['one a line', 'árbol\nniño\noso polar\n'],
  ['from Windows', '\ufeffÁrbol\r\nNIÑO\r\nOso  Polar'],
  ['decomposed', 'árbol\nniño\noso polar'.normalize('NFD')],
  ['with commas', 'árbol, niño,oso polar.\n\n'],
  ['with semicolons', 'sep=;\nárbol;niño;\noso polar;;'],
  ['with tabs', 'árbol\tniño\toso polar'],
  ['with quotes', '"árbol", \'niño\', « oso polar »'],
  ['with mixed separators', '"árbol";niño\t"oso polar",'],
  ['with a quote that is never closed', '"árbol\nniño\noso polar'],
  ['with a closing quote missing', '"árbol\n"niño"\n"oso polar"'],
  ['with commas inside the closing quotes', '"árbol,"\n"niño," "oso polar"'],
  ['inside one pair of quotes', '"árbol, niño\noso polar"'],
  ['under a quoted title of two lines', '"Tema 2,\nel campo"\n\nárbol\nniño\noso polar'],
  ['with blank lines and repeats', '\n\nárbol\nniño\n\nÁRBOL\n \noso polar\nniño'],
  ['double-spaced', 'árbol\n\nniño\n\noso polar\n'],
  ['numbered', '1. árbol\n2) niño\n- oso polar'],
  ['under a title with a colon', 'Semana 3, lista B:\nárbol\nniño\noso polar'],
  ['after a title on its line', 'Palabras: árbol, niño, oso polar'],
  ['under a title and a blank line', 'Tema 2: el campo\n\nárbol\nniño\noso polar'],
  ['in a line under a title', 'Palabras\n\nárbol, niño, oso polar'],
  ['under a title and a rule', 'Palabras\n--------\nárbol\nniño\noso polar'],
  ['as a spreadsheet’s column under a title', '"Palabras",,\r\n,,\r\nárbol,,\r\nniño,,\r\n"oso polar",,\r\n,,\r\n'],
])('a list %s is the same list', (_shape, text) => {
  expect(parseList(text, 'es')).toEqual(['ÁRBOL', 'NIÑO', 'OSO POLAR']);
});

test.each([
  ['Palabras:\ncasa\nfaçana', /^Line 3: "façana" has "Ç"/],
  ['casa, r2d2', /^Line 1: "r2d2" has "2"/],
  ['casa\nx\u001b[2J', /^Line 2: "x \[2J" has U\+001B/],
  ["casa\n'", /^Line 2: "'" has no letter/],
  [`casa\n${'la '.repeat(30)}`, /^Line 2: .* over 40 characters/],
  ['casa\n"sal, pimienta"', /^Line 2: "sal, pimienta" is one quoted cell with a comma/],
  ['casa; "oso\r\npolar"', /^Line 1: .* line break inside/],
  ['\ufeff"Tema\n2:"\ncasa\nr2d2', /^Line 4: "r2d2"/],
  ['"casa\nsol\nr2d2', /^Line 3: "r2d2"/],
  ['ni\ufffdo', /UTF-8/],
  ['\n , \n', /no words/],
  ['Palabras:\n', /no words/],
])('%j gets a message that names the cause', (text, message) => {
  expect(parseList(text, 'es').message).toMatch(message);
});

test('a host is shown the title and every entry, so that a faulty one can be struck out', () => {
  const { title, entries } = readList('Pets:\ncat\nr2d2\ndog', 'en');
  expect([title, ...entries.map(({ word, fault }) => fault?.code ?? word)]).toEqual([
    'Pets',
    'CAT',
    'entry-letter',
    'DOG',
  ]);
});

test('100,000 words are the most in a file, and 5,000 in the option', () => {
  const words = Array.from({ length: 100_001 }, (_, index) => wordAt(index));
  expect(parseList(words.slice(1).join('\n'), 'en')).toHaveLength(100_000);
  expect(parseList(words.join('\n'), 'en').message).toMatch(/at most 100000/);
  expect(parseList('a\n'.repeat(400_000), 'en').message).toMatch(/at most 100000/);
  expect(parseList('a'.repeat(4 * 2 ** 20 + 1), 'en').message).toMatch(/4 MiB/);
  expect(checkList(words.slice(0, 5000), 'en')).toHaveLength(5000);
  expect(checkList(words.slice(0, 5001), 'en').message).toMatch(/at most 5000/);
});

test('a sample is drawn from the whole of a dictionary, and a shorter list is kept as it is', () => {
  const entries = Array.from({ length: 50_000 }, (_, index) => ({ word: wordAt(index), fault: null }));
  const sample = sampleOf(entries, Random.fromSeed(1));
  expect(new Set(sample).size).toBe(5000);
  expect(new Set(sample.map(({ word }) => word[1])).size).toBe(5);
  expect(sampleOf(entries.slice(0, 5000), Random.fromSeed(1))).toEqual(entries.slice(0, 5000));
});

test('any text gives a refusal, or words that can be guessed', () => {
  let read = 0;
  const piece = fc.constantFrom(...'aaeeñÉ  ,;\t\n\n\r"\':-.1', '\u0301', 'ŉ', 'ǰ');
  const property = fc.property(fc.oneof(fc.string({ unit: piece }), fc.string({ unit: 'binary' })), (text) => {
    const words = parseList(text, 'es');
    if (words instanceof Refusal) return;
    read++;
    for (const word of words) expect(word).toMatch(/^[- './&!?¡¿]*[A-ZÁÉÍÓÚÜÑ][-A-ZÁÉÍÓÚÜÑ './&!?¡¿]*$/);
  });
  fc.assert(property, { seed: 8, numRuns: 3000 });
  expect(read).toBeGreaterThan(200);
});

const library = readLibrary();

test.each(LANGUAGES)('%s has at least 1,000 words of its own, in the same categories as the rest', (language) => {
  expect(allWords(library, language).length).toBeGreaterThanOrEqual(1000);
  expect(Object.keys(library[language])).toEqual(Object.keys(library.en));
});

test('Spanish has ÁRBOL, CASA, AUTO, JUEGOS and COMPUTADORA', () => {
  expect(allWords(library, 'es')).toEqual(expect.arrayContaining(['ÁRBOL', 'CASA', 'AUTO', 'JUEGOS', 'COMPUTADORA']));
});
