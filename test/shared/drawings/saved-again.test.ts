/** Each reader gives the same result for a file that another program has saved again. */
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { describeBytes, kindOfFile } from '../../../server/games/describe-file.ts';
import { decodeText } from '../../../shared/decode-text.ts';
import { drawingText } from '../../../shared/drawings/file-text.ts';
import { parseMap, statesGoal } from '../../../shared/games/lemmings/map-file.ts';
import { parseMaze } from '../../../shared/games/pacman/maze-file.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { workbook } from '../../support/word-files.ts';

const sample = (name) => decodeText(readFileSync(new URL(`../../samples/${name}`, import.meta.url)));

const WITH_SETTINGS = 'name: La grotte de Zoé\ngoal: 3\nskills: builder 2, digger 1\n\nX..I....X\nX##..#O.X\nXXX~~XX^X';
const FILES = [
  ...['maze1.txt', 'typed-maze.txt', 'tiny.lay', 'maze-dots-G.txt', 'maze-dots-mended.txt'].map((name) => [
    name,
    'maze',
    sample(name),
  ]),
  ...['ragged-windows.txt', 'open-edge.txt', 'titled-floor-exits.txt', 'map-indented.txt', 'map-framed-title.txt'].map(
    (name) => [name, 'map', sample(name)],
  ),
  ['a map with settings', 'map', WITH_SETTINGS],
];

const isRow = (line) => /[#%~]|\.\./.test(line) && !line.includes('CAVE');
const cellsOf = (line) => (isRow(line) ? [...line].map((mark) => mark.trim()) : [line]);

/** A spreadsheet gives every record as many cells as the longest has. */
function sheet(records, config = {}) {
  const width = Math.max(...records.map((cells) => cells.length));
  return Papa.unparse(
    records.map((cells) => Array.from({ length: width }, (_, index) => cells[index] ?? '')),
    config,
  );
}

/** In a maze, the case of `o` tells a pellet from a power pellet. */
const recased = (lines, kind, change) =>
  lines.map((line) => (isRow(line) ? line.replace(kind === 'maze' ? /[^oO]/g : /./g, change) : line)).join('\n');

const SAVES = {
  CRLF: (lines) => lines.join('\r\n'),
  CR: (lines) => `${lines.join('\r')}\r`,
  'UTF-8 with a mark': (lines) => `\ufeff${lines.join('\n')}`,
  'UTF-16LE': (lines) => Buffer.from(`\ufeff${lines.join('\r\n')}`, 'utf16le'),
  'UTF-16BE': (lines) => Buffer.from(`\ufeff${lines.join('\n')}`, 'utf16le').swap16(),
  'Windows-1252': (lines) => Buffer.from(lines.join('\r\n'), 'latin1'),
  'indented with spaces': (lines) => lines.map((line) => `    ${line}`).join('\n'),
  'indented with a tab': (lines) => lines.map((line) => `\t${line}`).join('\n'),
  'between Markdown fences': (lines) => ['```text', ...lines, '```', ''].join('\n'),
  'lower case': (lines, kind) => recased(lines, kind, (mark) => mark.toLowerCase()),
  'upper case': (lines, kind) => recased(lines, kind, (mark) => mark.toUpperCase()),
  'CSV, a row to a line': (lines) => sheet(lines.map((line) => [line])),
  'CSV, quoted rows': (lines) =>
    sheet(
      lines.map((line) => [line]),
      { quotes: true },
    ),
  'CSV, rows beside an empty column': (lines) => sheet(lines.map((line) => [line, ''])),
  'CSV, a cell to a character': (lines) => sheet(lines.map(cellsOf)),
  'CSV, quoted cells': (lines) => sheet(lines.map(cellsOf), { quotes: true }),
  'CSV, semicolons': (lines) => sheet(lines.map(cellsOf), { delimiter: ';' }),
  'CSV, drawn from cell B2': (lines) => sheet([[], ...lines.map((line) => ['', ...cellsOf(line)])]),
  'cells copied from a spreadsheet': (lines) => sheet(lines.map(cellsOf), { delimiter: '\t' }),
  'JSON rows': (lines) => JSON.stringify(lines),
  'JSON rows, one to a line': (lines) => JSON.stringify(lines, null, 2),
  'JSON cells': (lines) => JSON.stringify(lines.map(cellsOf)),
};

describe.each(FILES)('%s', (_name, kind, text) => {
  const read = kind === 'maze' ? parseMaze : (file) => [parseMap(file), statesGoal(file)];
  const lines = text.trimEnd().split(/\r?\n/);

  test('is read', () => {
    expect([read(text)].flat()[0]).not.toBeInstanceOf(Refusal);
  });

  test.each(Object.entries(SAVES))('%s', (_how, save) => {
    const bytes = Buffer.from(save(lines, kind));
    expect(read(decodeText(bytes))).toEqual(read(text));
    expect(kindOfFile('file', bytes)).toBe(kind);
  });

  test.each([
    ['a row to a line', (line) => [line]],
    ['a cell to a character', cellsOf],
  ])('.xlsx, %s', async (_how, toCells) => {
    const bytes = workbook({ Empty: [], Drawing: lines.map(toCells) });
    expect(read((await drawingText(bytes)).text)).toEqual(read(text));
    expect((await describeBytes(bytes, {})).summary).toBe((await describeBytes(Buffer.from(text), {})).summary);
  });
});

test('a workbook’s other sheets get a notice, and a broken one is refused', async () => {
  const bytes = workbook({ One: [['#Po#']], Two: [['#PoH#']] });
  expect((await describeBytes(bytes, {})).notices).toEqual(['Only the first sheet, "One", was read.']);
  expect((await describeBytes(bytes.subarray(0, 50), { as: 'maze' })).message).toMatch(/Save the sheet as CSV/);
});

test('a size in two cells is a size', () => {
  expect(parseMaze('2,4,,\n#,P,o,#\n#,#,#,#').rows).toEqual(['#Po#', '####']);
});

test.each([
  ['#,#,#,#\n#,P,K,#\n#,#,#,#', 2],
  ['[\n  "####",\n  "#PK#",\n  "####"\n]', 3],
  ['["####", "#PK#", "####"]', 2],
])('a message about %j names line %i, and the cell', (text, line) => {
  expect(parseMaze(text).details).toMatchObject({ line, column: 3, character: 'K' });
});
