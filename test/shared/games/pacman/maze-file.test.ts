import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../../shared/decode-text.ts';
import { pacman } from '../../../../shared/games/pacman/game.ts';
import { cellsWith } from '../../../../shared/games/pacman/maze.ts';
import { DOTS_AS_PELLETS, formatMaze, parseMaze, readMaze } from '../../../../shared/games/pacman/maze-file.ts';
import { classic } from '../../../../shared/games/pacman/mazes/classic.ts';
import { Refusal } from '../../../../shared/refusal.ts';
import { accepted } from './play.ts';

const sampleText = (name) => decodeText(readFileSync(new URL(`../../../samples/${name}`, import.meta.url)));
const sample = (name) => accepted(parseMaze(sampleText(name)));
const rowsOf = (text) => accepted(parseMaze(text)).rows;

describe('samples', () => {
  test.each([
    ['maze1.txt', 22, 23, 180, 4, 5],
    ['typed-maze.txt', 5, 9, 9, 1, 2],
    ['tiny.lay', 5, 11, 16, 2, 1],
    ['maze-dots-G.txt', 5, 7, 10, 0, 1],
    ['maze-dots-mended.txt', 5, 7, 0, 1, 1],
    ['maze-utf-16.txt', 5, 7, 10, 0, 1],
  ])('%s', (name, ...counts) => {
    const { rows, homes } = sample(name);
    const pellets = [cellsWith(rows, 'o').length, cellsWith(rows, 'O').length];
    expect([rows.length, rows[0].length, ...pellets, homes.length]).toEqual(counts);
  });

  test('maze1.txt is the classic maze', () => {
    expect(sample('maze1.txt').rows).toEqual(classic);
  });
});

describe('files as people save them', () => {
  const ROWS = ['#######', '.PoO#H.', '#o#oD.#', '#######'];
  const BODY = ROWS.join('\n');
  const CLEAN = `4 7\n${BODY}\n`;

  test.each([
    ['clean', CLEAN],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR alone', CLEAN.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${CLEAN}`],
    ['a byte-order mark and no size line', `\uFEFF${BODY}`],
    ['trailing spaces and tabs', CLEAN.replaceAll('\n', '  \t\n')],
    ['blank lines', `\n\n${CLEAN.replaceAll('\n', '\n\n  \n')}`],
    ['lines of spaces that the size has no use for', CLEAN.replaceAll('\n', '\n       \n')],
    ['no final newline', CLEAN.trimEnd()],
    ['no size line', BODY],
    ['spaces for dots', CLEAN.replaceAll('.', ' ')],
    ['no-break spaces for dots', CLEAN.replaceAll('.', '\u00A0')],
    ['spaces for dots, trailing spaces and no size line', BODY.replaceAll('.', ' ').replaceAll('\n', '   \n')],
    ['lower case', CLEAN.replace(/[PHD]/g, (letter) => letter.toLowerCase())],
  ])('%s', (_, text) => {
    expect(rowsOf(text)).toEqual(ROWS);
  });

  test.each(['4,7', '4x7', '4 X 7', '4×7', '4\t7', '4;7', '4|7', '"4","7"', ' 4,  7,,', '(4, 7)'])(
    'size %j',
    (size) => {
      expect(rowsOf(`${size}\n${BODY}`)).toEqual(ROWS);
    },
  );

  const TITLES = [
    'My maze',
    'Hop',
    'POD',
    'Level 2',
    '2024',
    'Maze #1',
    '# Hop',
    '100%',
    '% by Ana',
    '### Level 1 ###',
  ];
  test.each([...TITLES, 'Hop\nby Ana\n=======', 'Лабиринт'])('title %j, with a size line or without', (title) => {
    expect(rowsOf(`${title}\n${CLEAN}`)).toEqual(ROWS);
    expect(rowsOf(`${title}\n${BODY}`)).toEqual(ROWS);
  });

  test.each(['Box', 'Oh no!', '// top', 'Pod 22', '~~~~~~~', '=======', '### Level 1 ###'])(
    '%j is a title above an open top row too',
    (title) => {
      expect(rowsOf(`${title}\nooo#ooo\n#Poo.H#`)).toHaveLength(2);
    },
  );

  test('a row of ornaments above an open top row is a title, although a star is a power pellet', () => {
    expect(rowsOf('* * * *\n###.###\n#Poo.H#\n###.###')).toHaveLength(3);
  });

  test.each(['#######', 'Hop Pod', '12 25', '%%%%%%%\n%%%%%%%'])('above a size line, even %j is a title', (title) => {
    expect(rowsOf(`${title}\n${CLEAN}`)).toEqual(ROWS);
  });

  test('a title as wide as the maze is skipped, unless it could be a row with a slip', () => {
    expect(rowsOf(`Level 1\n${BODY}`)).toEqual(ROWS);
    expect(parseMaze(`Top pod\n${BODY}`)).toMatchObject({ details: { line: 1, column: 1, character: 'T' } });
  });

  test('a first row with no wall is not a title', () => {
    expect(rowsOf('Hop\nooo')).toEqual(['HoP', 'ooo']);
  });

  test('a line of spaces is a row where the size needs one', () => {
    expect(rowsOf('3 3\nPoo\n\n   \n###\n')).toEqual(['Poo', '...', '###']);
  });
});

describe('other programs’ signs', () => {
  test.each([
    ['dots for pellets', '#P..G#', '#Poo.#'],
    ['spaces among the dots', '#P. .#', '#Po.o#'],
    ['a ghost beside dots and a power pellet', '#P.Og#', '#PoO.#'],
    ['doors', '#P.-=_H#', '#PoDDDH#'],
    ['power pellets', '#P.*@0#', '#PoOOO#'],
    ['dots beside pellets', '#P.o*G#', '#P.oO.#'],
    ['a .lay file', '%P.*-H%', '#PoODH#'],
  ])('%s', (_, text, row) => {
    expect(rowsOf(text)).toEqual([row]);
  });

  test('a first row of such signs is no title', () => {
    expect(rowsOf('#*G-*#\n#P...#')).toEqual(['#O.DO#', '#Pooo#']);
  });

  test.each([
    [sampleText('maze-dots-mended.txt'), 9, ['#######', '#PoooH#', '#o###o#', '#ooooO#', '#######']],
    ['#o....P.....o#\n#............#', 21, ['#OooooPoooooO#', '#oooooooooooo#']],
  ])('dots that may be pellets get a notice, and can be read so', (text, count, rows) => {
    expect(readMaze(text).notices).toMatchObject([{ code: 'dots', details: { count } }]);
    expect(readMaze(text, DOTS_AS_PELLETS)).toMatchObject({ result: { rows }, notices: [] });
  });

  test('unknown characters are listed together, and a legend resolves them', () => {
    const text = 'My maze\n█████\n█C·👻█\n█████';
    expect(readMaze(text).unknown).toEqual([
      { character: '█', count: 12, line: 2 },
      ...['C', '·', '👻'].map((character) => ({ character, count: 1, line: 3 })),
    ]);
    expect(readMaze(text, { '█': '#', C: 'P', '·': 'o', '👻': 'H' }).result.rows).toEqual(['#####', '#PoH#', '#####']);
  });
});

test('every line of a title gets a notice', () => {
  expect(readMaze('Hop\n\nby Ana\n1 4\n#Po#').notices.map(({ message }) => message)).toEqual([
    'Line 1, "Hop", was taken for a title.',
    'Line 3, "by Ana", was taken for a title.',
  ]);
  expect(readMaze(`${'Title\n'.repeat(8)}#Po#`).notices.at(-1).details).toEqual({ count: 3, line: 8 });
  expect(readMaze(sampleText('maze1.txt')).notices).toEqual([]);
});

test('spaces on the left are floor if the size or the open corners say so', () => {
  expect(rowsOf('2 4\n #P#\n #o#')).toEqual(['.#P#', '.#o#']);
  expect(rowsOf(' oPo\n ###')).toEqual(['.oPo', '.###']);
});

test('a stored room whose odd top row was taken for a title still plays', () => {
  const options = pacman.options.parse({ maze: sampleText('maze-odd-top-row.txt') });
  expect(pacman.preview(options)).toBeInstanceOf(Refusal);
  expect(pacman.seats(options)).toHaveLength(2);
});

describe('.lay files', () => {
  test('starts are floor, in reading order, and short rows are filled with wall', () => {
    expect(parseMaze('%%%%%%\n%2G 1%\n%Po.%\n%%')).toEqual({
      rows: ['######', '#....#', '#POo##', '######'],
      start: { row: 2, col: 1 },
      homes: [1, 2, 4].map((col) => ({ row: 1, col })),
    });
  });

  test.each(['Go', 'Maze #1', '# Small', '3 5'])('%j may stand on top', (title) => {
    expect(rowsOf(`${title}\n%%%%%\n%P.G%\n%%%%%`)).toEqual(['#####', '#Po.#', '#####']);
  });
});

describe('messages', () => {
  const WIDE = 'o'.repeat(128);

  test.each([
    ['nothing', ' \n\n', 'maze-empty', {}],
    ['too few rows', 'Title\n3 4\n#Po#\n####', 'maze-row-count', { line: 2, column: 1, expected: 3, found: 2 }],
    ['too many rows', '1 4\n#Po#\n\n####', 'maze-row-count', { line: 4, column: 1, expected: 1, found: 2 }],
    ['a short row', '2 4\n#Po#\n###', 'maze-row-width', { line: 3, column: 4, expected: 4, found: 3 }],
    ['a long row', '2 4\n#Po##\n####', 'maze-row-width', { line: 2, column: 5, expected: 4, found: 5 }],
    ['a short first row', '###\n#Po#', 'maze-row-width', { line: 1, column: 4, expected: 4, found: 3 }],
    ['a short first row with letters', '#H#\n#Po#', 'maze-row-width', { line: 1, column: 4 }],
    ['a short first row with a gap', '#H H#\n#Pooo#', 'maze-row-width', { line: 1, column: 6 }],
    ['spaces that may be a row', '#Po#\n    \n####', 'maze-blank-row', { line: 2, column: 1 }],
    ['a letter', '\r\nHop\r\n####\r\n#PK#', 'maze-unknown-character', { line: 4, column: 3, character: 'K' }],
    ['a slip in the first row', '##K#\n#Po#', 'maze-unknown-character', { line: 1, column: 3, character: 'K' }],
    ['an extra slip in the first row', '##K##\n#Po#', 'maze-unknown-character', { line: 1, column: 3 }],
    ['a stray %', '####\n%Po#', 'maze-unknown-character', { line: 2, column: 1, character: '%' }],
    ['a # in a .lay file', '%%%%\n%P.#\n%%%%', 'maze-unknown-character', { line: 2, column: 4, character: '#' }],
    ['a control character', '####\n#P\u001Bo', 'maze-unknown-character', { column: 3, character: 'U+001B' }],
    ['maze-long-row.txt', sampleText('maze-long-row.txt'), 'maze-row-width', { line: 4, expected: 7, found: 8 }],
    ['maze-odd-top-row.txt', sampleText('maze-odd-top-row.txt'), 'maze-unknown-character', { line: 1, character: 'X' }],
    ['a long first row', '#####\n#Po#\n####', 'maze-row-width', { line: 1, expected: 4, found: 5 }],
    [
      'an odd top row under a title',
      'Mine\n+---+\n#Poo#\n#####',
      'maze-unknown-character',
      { line: 2, character: '+' },
    ],
    ['a note on the top row', '##### top wall\n#Poo#\n#####', 'maze-note', { line: 1, column: 7, text: 'top wall' }],
    ['a note on a row', '#####\n#Poo# <- start\n#####', 'maze-note', { line: 2, column: 7, text: '<- start' }],
    ['a wrong size', 'Mine\n2 5\n#Po#\n####', 'maze-column-count', { line: 2, expected: 5, found: 4 }],
    ['a slip in an indented row', '  ####\n  #PK#', 'maze-unknown-character', { line: 2, column: 5 }],
    ['an emoji', '#####\n#Po👻#', 'maze-unknown-character', { column: 4, character: '👻' }],
    ['no start', '1 4\n#oo#', 'maze-no-start', { line: 2, column: 1 }],
    ['two starts', '#Po#\n\n#op#', 'maze-two-starts', { line: 3, column: 3 }],
    ['no pellet', '#P #', 'maze-no-pellet', { line: 1, column: 1 }],
    ['a size past the limit', '99999999999 5\n#Po#', 'maze-too-large', { line: 1, rows: 128, cols: 128 }],
    ['129 columns', `P${WIDE}`, 'maze-too-large', { line: 1, column: 129 }],
    ['far too many rows', '#Po#\n'.repeat(50_000), 'maze-too-large', { line: 129, column: 1 }],
  ])('%s', (_, text, code, details) => {
    expect(parseMaze(text)).toMatchObject({ code, details });
  });

  test('the English names the place and the cause', () => {
    expect(parseMaze('####\n#PK#').message).toMatch(/^Line 2, column 3: "K" is not part of a maze/);
  });

  test('128 by 128 is allowed', () => {
    expect(rowsOf(`P${WIDE.slice(1)}${`\n${WIDE}`.repeat(127)}`)).toHaveLength(128);
  });
});

describe('properties', () => {
  const files = (wall, marks) =>
    fc
      .array(fc.string({ unit: fc.constantFrom(...marks), minLength: 4, maxLength: 4 }), { maxLength: 5 })
      .map((rows) => [...rows.map((row) => wall + row + wall), `${wall}Poo.${wall}`].join('\n'));

  test('a maze that is written and read again is the same', () => {
    const property = fc.property(
      fc.oneof(files('#', '#.oODH '), files('#', '#.oGH*- '), files('%', '%.oG1HD ')),
      (text) => {
        const maze = accepted(parseMaze(text));
        expect(maze.rows).toHaveLength(text.split('\n').length);
        expect(parseMaze(formatMaze(maze))).toEqual(maze);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('any text gives a rectangle with one start, or a refusal', () => {
    const mazeLike = fc.string({ unit: fc.constantFrom(...'##%%..oOPHDG  \n\n\r\t12x'), maxLength: 20 });
    const property = fc.property(fc.oneof(mazeLike, fc.string({ unit: 'binary' })), (text) => {
      const maze = parseMaze(text);
      if (maze instanceof Refusal) {
        expect(maze.message).not.toMatch(/undefined|NaN/);
        return;
      }
      for (const row of maze.rows) expect(row).toMatch(new RegExp(`^[.#oODHP]{${maze.rows[0].length}}$`));
      expect(cellsWith(maze.rows, 'P')).toEqual([maze.start]);
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });
});
