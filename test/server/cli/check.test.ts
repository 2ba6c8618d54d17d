import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { kindOfFile } from '../../../server/games/describe-file.ts';
import { lantern } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';

const SAMPLES = fileURLToPath(new URL('../../samples', import.meta.url));

test('it says what each sample holds, and goes on past a bad one', async () => {
  const files = [
    'maze1.txt',
    'typed-maze.txt',
    'tiny.lay',
    'unknown-character.txt',
    'open-edge.txt',
    'ragged-windows.txt',
    'titled-floor-exits.txt',
  ];
  const { code, stdout, stderr } = await lantern(['check', ...files], '', SAMPLES);
  expect(stdout.split('\n')).toEqual([
    'maze1.txt: a Pacman maze, 22 × 23, with 180 pellets, 4 power pellets, 5 homes.',
    'typed-maze.txt: a Pacman maze, 5 × 9, with 9 pellets, 1 power pellet, 2 homes.',
    'tiny.lay: a Pacman maze, 5 × 11, with 16 pellets, 2 power pellets, 1 home.',
    'open-edge.txt: a Lemmings map, 5 rows of 12, with 1 exit and the entrance at row 1, column 4, counting from 0.',
    expect.stringMatching(/^ragged-windows.txt: a Lemmings map, 9 rows of 13, with 1 exit/),
    expect.stringMatching(
      /^titled-floor-exits.txt: a Lemmings map, named "La grotte de Zoé", 5 rows of 12, with 2 exits/,
    ),
    '',
  ]);
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^notice: typed-maze.txt: Line 1, "Labirinto de teste", was taken for a title\.$/m),
  ]);
  expect(stderr).toMatch(/^error: unknown-character.txt: Line 2, column 7: "K"/m);
});

test.each([
  ['Pets:\ncat, dog\nhippo', [], /^0 .*a word list, with 3 words, in letters that fit en, es, ca, fr, pt\./],
  ['кот\nдом', [], /^0 .*2 words, in letters that fit ru\./],
  ['### week 1:\ncat\nhippo', [], /^0 .*a word list, with 2 words/],
  ['Pop\nhop', [], /^0 .*a word list, with 2 words/],
  ['кот\nд0м', [], /^1 .*fit ru.\n.*Line 2: "д0м" has "0"/],
  ['garçon', ['--language', 'es'], /^1 .*"garçon" has "Ç"/],
  ['heron\nr2d2\nfinch', [], /^1 .*with 2 words that can be played.*\nnotice: .*Line 2: "r2d2"/],
  ['heron\n\nfinch\nrobin', [], /^0 .*2 words.*\nnotice: .*"heron" was taken for a title/],
  ['доро́га', [], /^0 .*1 word, in letters that fit ru/],
  ['cat,chat\ndog,chien', [], /^0 .*4 words.*\nnotice: .*--column names/],
  ['cat,chat\ndog,chien', ['--column', '2'], /^0 .*2 words, 2 clues.*\nnotice: .*words are in column 2/],
  ['Pet,Sound\ncat,purr\ndog,bark', ['--column', 'SOUND'], /^0 .*2 words.*\nnotice: .*column 2 \("Sound"\)/],
  ['word,clue\ncat,purrs', ['--column', 'all'], /^0 .*4 words/],
  ['word,clue\ncat,purrs', ['--column', '3'], /^1 .*no column "3".*1 \("word"\), 2 \("clue"\)/],
  ['[{"word":"cat","hint":"purrs"}]', [], /^0 .*a word list, with 1 word, 1 clue/],
  ['{"words":["cat"]}', [], /^0 .*a word list, with 1 word/],
  ['{"lantern":"replay","changes":["cat"]}', [], /^1 .*read as a replay/],
  ['######\n#Po#o#\n######', [], /^0 .*Warning: Pacman cannot reach 1 pellet, the first at row 1, column 4/],
  ['3 5\n#####\n#ooo#\n#####', [], /^1 .*read as a Pacman maze/],
  ['#####\n#PoK#\n#####', [], /^1 .*line 2, column 4.*read as a Pacman maze/i],
  ['# #\n#.#\n###', [], /^1 .*no exit.*read as a Lemmings map/],
  ['#P..H#\n#...O#', [], /^0 .*0 pellets.*\nnotice: .*The dots \(5\) .* To read them as pellets/],
  ['###CAVE###\n# ##\n#  O', [], /^0 .*named "CAVE".*\nnotice: .*Line 1, "CAVE", was taken for a title/],
  ['# ## way in\n#  O\n####', [], /^1 .*Line 1, column 6: "way in".*read as a Lemmings map/],
  ['cat', ['--as', 'map'], /^1 .*no map here/],
])('%j with %j', async (text, flags, said) => {
  const { code, stdout, stderr } = await lantern(['check', ...flags, folderWith({ file: text })('file')]);
  expect(`${code} ${stdout}${stderr}`).toMatch(said);
});

test('it reads a spreadsheet', async () => {
  const { code, stdout, stderr } = await lantern(['check', 'words-spreadsheet.xlsx'], '', SAMPLES);
  expect([code, stdout]).toEqual([1, expect.stringMatching(/4 words that can be played, 4 clues, 2 categories/)]);
  expect(stderr).toMatch(/words are in column 3 \("Word"\).*\n.*Line 8: "R2D2"/);
});

test.each([
  ['words-spreadsheet.xlsx', 'words'],
  ['words-array.json', 'words'],
  ['words-dot-slash.txt', 'words'],
  ['tiny.lay', 'maze'],
  ['open-edge.txt', 'map'],
])('the kind of %s is %s', (name, kind) => {
  expect(kindOfFile(name, readFileSync(join(SAMPLES, name)))).toBe(kind);
});
