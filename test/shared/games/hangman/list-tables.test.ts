import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../../../server/package-files.ts';
import { HANGMAN_LIMITS } from '../../../../shared/games/hangman/limits.ts';
import { formatList, readList } from '../../../../shared/games/hangman/list-file.ts';
import { sheetsOf } from '../../../../shared/games/hangman/sheets-file.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import { rowsXml, wordAt, workbook } from '../../../support/word-files.ts';

/** Each entry as `WORD (category): clue`, after a `?` if the host is to be asked. */
function shown(list): string[] | string {
  if (list instanceof Refusal) return list.code;
  const entries = list.entries.map(({ word, fault, clue, category }) =>
    fault
      ? `${fault.code} ${fault.details.line}`
      : word + (category ? ` (${category})` : '') + (clue ? `: ${clue}` : ''),
  );
  return list.table.isAmbiguous ? ['?', ...entries] : entries;
}

async function readBytes(bytes: Uint8Array, language = 'en') {
  const sheets = await sheetsOf(bytes);
  return shown(sheets instanceof Refusal ? sheets : readList(sheets[0].text, language));
}

test.each([
  ['words-header.csv', 'en', ['HERON (birds)', 'FINCH (birds)']],
  ['words-hints.csv', 'en', ['KETTLE: BOILS WATER', 'LADDER: FOR CLIMBING']],
  ['words-number-column.csv', 'en', ['HERON', 'FINCH']],
  ['words-array.json', 'en', ['HERON', 'FINCH']],
  ['words-category-colon.txt', 'en', ['HERON (BIRD)', 'FINCH (BIRD)']],
  ['words-flashcards.txt', 'fr', ['NAGER: to swim', 'LAVER: to wash']],
  ['words-dot-slash.txt', 'en', ['HERON', 'DR. FINCH', 'AND/OR']],
  ['words-stress-ru.txt', 'ru', ['ДОРОГА']],
  ['words-windows-1252.txt', 'fr', ['HÉRON', 'FORÊT']],
  [
    'words-spreadsheet.xlsx',
    'en',
    [
      'HERON (birds): Wades, and spears fish',
      'FINCH (birds): Sings in a hedge',
      'KETTLE (kitchen): A kettle boils water',
      'CAFÉ (kitchen): Where coffee is served',
      'entry-letter 8',
    ],
  ],
])('%s', async (name, language, entries) => {
  expect(await readBytes(readFileSync(packageFile('test', 'samples', name)), language)).toEqual(entries);
});

test('a first line above a blank one is a title, unless the host says that it is a word', () => {
  const text = readFileSync(packageFile('test/samples/words-blank-row.txt'), 'utf8');
  expect(readList(text, 'en')).toMatchObject({ title: 'heron', isTitleGuessed: true });
  expect(shown(readList(text, 'en', { firstIsWord: true }))).toEqual(['HERON', 'FINCH', 'ROBIN', 'OTTER']);
});

const BIRDS = ['HERON', 'FINCH'];
const CLUED = ['HERON: it wades', 'FINCH: it sings'];
const GROUPED = ['HERON (Birds)', 'FINCH (Birds)', 'PIKE (Fish)', 'CARP (Fish)'];

test.each([
  ['one column with a header', 'Word\nheron\nfinch', BIRDS],
  ['an unknown header over numbers', 'Bird,Legs\nheron,2\nfinch,2', BIRDS],
  ['numbers first', '1\theron\n2\tfinch', BIRDS],
  ['levels', 'heron,B2\nfinch,C1', BIRDS],
  ['frequencies', 'heron 1200\nfinch 900', BIRDS],
  ['a Hunspell dictionary', '2\nheron/SM\nfinch/MS\n', BIRDS],
  ['columns that are of no use', 'id;word;part of speech;level\n1;heron;noun;easy\n2;finch;noun;hard', BIRDS],
  ['a header in Russian', 'Подсказка;Слово\nit wades;heron\nit sings;finch', CLUED],
  ['lines over the header', 'Week 3\nMade on 2026-01-05\n\nWord,Hint\nheron,it wades\nfinch,it sings', CLUED],
  ['a title over no header', 'Birds:\nheron;it wades\nfinch;it sings', CLUED],
  ['dated lines over no header', 'Made;2026-01-05\nBy;Ann\n\nheron;it wades\nfinch;it sings', CLUED],
  ['no-break spaces', 'heron;it\u00a0wades\nfinch;it\u00a0sings', CLUED],
  ['a code fence and a comment', '```json\n// birds\n["heron", "finch"]\n```', BIRDS],
  ['no words under their header', 'word,clue\n,it wades\n,it sings', ['?', 'IT WADES', 'IT SINGS']],
  ['a repeated header', 'word,clue\nheron,it wades\n\nword,clue\nfinch,it sings', CLUED],
  ['a stated separator', 'sep=;\nword;clue\nheron;it wades\nfinch;it sings', CLUED],
  ['an empty first column', ',word,clue\n,heron,it wades\n,finch,it sings\n,,', CLUED],
  ['Markdown', '| Word | Clue |\n|:--|--:|\n| heron | it wades |\n| finch | it sings |', CLUED],
  ['dashes', '1. heron - it wades\n2. finch - it sings', CLUED],
  ['colons', 'heron: it wades\nfinch: it sings', CLUED],
  ['Quizlet on one line', 'heron,it wades;finch,it sings;', CLUED],
  ['Anki', '#separator:tab\n#html:true\n<b>heron</b>[sound:h.mp3]\tit&nbsp;wades\nfinch\tit<br>sings\n', CLUED],
  [
    'Anki with its own columns',
    '#separator:Semicolon\n#guid column:1\n#notetype column:2\n#deck column:3\n"f#x";Basic;Birds;heron;héron\nq9;Basic;Birds;finch;pinson',
    ['HERON (Birds): héron', 'FINCH (Birds): pinson'],
  ],
  ['commas in a clue', 'heron\tit wades, slowly\nfinch\tit sings', ['HERON: it wades, slowly', 'FINCH: it sings']],
  ['unquoted commas in a last clue', 'word,clue\nheron,it wades, slowly\nfinch', ['HERON: it wades, slowly', 'FINCH']],
  ['another script', 'цапля,heron\nзяблик,finch', ['HERON: цапля', 'FINCH: зяблик']],
  ['languages as headers', 'French,English\nhéron,heron\npinson,finch', ['HERON: héron', 'FINCH: pinson']],
  [
    'a clue for the word "word"',
    'word,a unit of speech\nheron,a bird that wades',
    ['WORD: a unit of speech', 'HERON: a bird that wades'],
  ],
  ['headings', 'Birds:\nheron\nfinch\n\nFish:\npike\ncarp', GROUPED],
  ['labels', 'Birds: heron, finch\nFish: pike, carp', GROUPED],
  ['JSON by category', '{"Birds":["heron","finch"],"Fish":["pike","carp"]}', GROUPED],
  ['JSON in an object', '{"title":"Birds","words":["heron","finch"]}', BIRDS],
  ['a JSON glossary', '{"heron":"it wades","finch":"it sings"}', CLUED],
  ['JSON with gaps', '[{"word":"heron","hint":null,"seen":{"at":1}},null,{"word":"finch"}]', BIRDS],
  ['JSON that is cut short', '["heron", "fin', 'list-bad-json'],
  ['JSON with nothing', '[]', 'list-empty'],
  ['a bad entry', 'word,clue\nr2d2,it beeps\nheron,it wades', ['entry-letter 2', 'HERON: it wades']],
  ['pairs that could be anything', 'cat,chat\ndog,chien', ['?', 'CAT', 'CHAT', 'DOG', 'CHIEN']],
  ['a run on one line', 'word, clue, polar bear, topic', ['WORD', 'CLUE', 'POLAR BEAR', 'TOPIC']],
  ['a run on uneven lines', 'cat, dog, cow\nhen, pig', ['CAT', 'DOG', 'COW', 'HEN', 'PIG']],
  [
    'a run with phrases',
    'cat, polar bear, cow\nhen, sea lion, pig',
    ['?', 'CAT', 'POLAR BEAR', 'COW', 'HEN', 'SEA LION', 'PIG'],
  ],
  ['a run with mixed separators', 'cat, dog; cow\nhen, pig; fox', ['?', 'CAT', 'DOG', 'COW', 'HEN', 'PIG', 'FOX']],
  [
    'a run that starts with a heading’s name',
    'question,cat\ndog\ncow,hen,pig\ndog,fox',
    ['QUESTION', 'CAT', 'DOG', 'COW', 'HEN', 'PIG', 'FOX'],
  ],
  ['a run of languages', 'english, french\ngerman, latin', ['?', 'ENGLISH', 'FRENCH', 'GERMAN', 'LATIN']],
])('%s', (_, text, entries) => {
  expect(shown(readList(text, 'en'))).toEqual(entries);
});

test.each([
  [{ words: 1 }, ['CHAT: cat', 'CHIEN: dog']],
  [{ words: 0, clue: null }, ['CAT', 'DOG']],
  [{ words: 0, category: 1 }, ['CAT (chat)', 'DOG (chien)']],
  [{ words: 0, hasHeader: true }, ['DOG: chien']],
  [{ words: 'all' }, ['CAT', 'CHAT', 'DOG', 'CHIEN']],
])('the host chooses %j', (choices, entries) => {
  expect(shown(readList('cat,chat\ndog,chien', 'en', choices))).toEqual(entries);
});

test.each([
  ['a run', (word) => word, 1],
  ['a table with line breaks in its clues', (word) => `${word},"one ${word}\nmore, and more"`, 2],
])('far down %s, no entry is lost and a fault has its line', (_, rowOf, lines) => {
  const words = Array.from({ length: 4500 }, (_word, index) => wordAt(index));
  const { entries } = readList(`\n${[...words, 'r2d2'].map(rowOf).join('\n')}\n`, 'en');
  expect(entries.map(({ word }) => word.toLowerCase())).toEqual([...words, 'r2d2']);
  expect(entries.at(-1).fault.details.line).toBe(2 + 4500 * lines);
});

const TABLES = {
  'one column': [['heron'], ['polar bear'], ['café']],
  'one column with a header': [['Word'], ['heron'], ['polar bear']],
  'a header': [
    ['Topic', 'Word', 'Clue', 'Level'],
    ['birds', 'heron', 'wades, then "spears"; slowly', 1],
    ['birds', 'finch', '', 2],
    ['town', 'café', 'has coffee: hot', 2],
  ],
  clues: [
    ['kettle', 'boils water'],
    ['ladder', 'for climbing, up or down'],
  ],
  categories: [
    ['bird', 'heron'],
    ['bird', 'finch'],
    ['fish', 'pike'],
    ['fish', 'carp'],
  ],
  numbers: [
    [1, 'heron'],
    [2, 'finch'],
  ],
  'a doubt': [
    ['cat', 'chat'],
    ['dog', 'chien'],
  ],
};

describe.each(Object.entries(TABLES))('a list with %s, saved again', (name, table) => {
  const cases = [(text) => text, (text) => text.toUpperCase(), (text) => text.toLowerCase()];
  const inCases = cases.map((change) => table.map((row) => row.map((cell) => (cell.length ? change(cell) : cell))));
  const folded = (entries): string => JSON.stringify(entries).toLowerCase();
  const expected = folded(shown(readList(Papa.unparse(table), 'en')));
  const expectSame = async (file: string | Buffer) =>
    expect(folded(await readBytes(Buffer.from(file))), `${file}`).toBe(expected);

  test('with other line ends, separators, quoting, letter case or encoding', async () => {
    expect(expected).not.toMatch(/entry-|list-/);
    for (const rows of inCases)
      for (const newline of ['\n', '\r\n', '\r'])
        for (const delimiter of [',', ';', '\t'])
          for (const quotes of [false, true]) {
            const text = Papa.unparse(rows, { newline, delimiter, quotes });
            await expectSame(text);
            await expectSame(`\ufeff${text}${newline}${newline}`);
            await expectSame(Buffer.from(`\ufeff${text}`, 'utf16le'));
            await expectSame(Buffer.from(text, 'latin1'));
          }
  });

  test('as .json and .xlsx', async () => {
    for (const rows of inCases) {
      await expectSame(workbook({ Words: rows }));
      await expectSame(JSON.stringify(rows));
      await expectSame(JSON.stringify(rows, null, 2).replaceAll('\n', '\r\n'));
      const [header, ...body] = rows;
      const objects = body.map((row) => Object.fromEntries(row.map((cell, index) => [header[index], cell])));
      if (name.endsWith('header')) await expectSame(JSON.stringify(objects));
      if (header.length === 1) await expectSame(JSON.stringify(rows.flat()));
    }
  });
});

test('a list that is written out reads back the same, with no question', () => {
  const piece = fc.constantFrom('a', 'bc', 'É', ' ', ' - ', '-', "'", '.', '/', '&', '!', 'word', 'clue');
  const word = fc.string({ unit: piece, minLength: 1, maxLength: 5 });
  const hint = fc.string({
    unit: fc.oneof(piece, fc.constantFrom(...',;:\t\n"=|1@<()', '<b>', '&lt;', '&amp;')),
    maxLength: 5,
  });
  const rows = fc.array(fc.oneof(fc.record({ word }), fc.record({ word, clue: hint, category: hint })), {
    minLength: 1,
  });
  const property = fc.property(rows, (items) => {
    const list = readList(JSON.stringify(items), 'en');
    const entries = list instanceof Refusal ? [] : list.entries.filter(({ fault }) => !fault);
    if (entries.length === 0) return;
    const text = formatList(entries);
    for (const cell of Papa.parse(text, { delimiter: ',' }).data.flat()) expect(cell).not.toMatch(/^[-=+@]/);
    expect(readList(text, 'en'), text).toMatchObject({ entries, title: null, table: { isAmbiguous: false } });
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
});

describe('a workbook', () => {
  test('gives each sheet that is not empty', async () => {
    expect(await sheetsOf(workbook({ Blank: [], Birds: [['heron']], Fish: [['pike', 1]] }))).toEqual([
      { name: 'Birds', text: 'heron' },
      { name: 'Fish', text: 'pike\t1' },
    ]);
  });

  test.each([
    [
      'unzips to too much',
      () => workbook({ Words: ' '.repeat(HANGMAN_LIMITS.unzippedBytes) }),
      'list-workbook-too-large',
    ],
    [
      'has a stray value in its far corner',
      () => workbook({ Words: `${rowsXml([['heron']])}<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>` }),
      'list-workbook-too-large',
    ],
    ['is cut short', () => workbook({ Words: [['heron']] }).subarray(0, 200), 'list-bad-workbook'],
    ['is in the old format', () => Buffer.from('d0cf11e0a1b11ae10000', 'hex'), 'list-bad-workbook'],
    ['is empty', () => workbook({ Words: [] }), 'list-empty'],
  ])('that %s is refused', async (_, bytes, code) => {
    expect(await readBytes(bytes())).toBe(code);
  });
});

test('a category that is typed in several ways is one, spelled as it is first', () => {
  const text = 'word,category\nheron,Étang\nfrog,ÉTANG\nnewt,e\u0301tang.\nfinch,Hedge';
  expect(shown(readList(text, 'en'))).toEqual(['HERON (Étang)', 'FROG (Étang)', 'NEWT (Étang)', 'FINCH (Hedge)']);
});
