import { expect, test } from 'vitest';
import { lantern } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';
import { workbook } from '../../support/word-files.ts';

test.each([
  [
    'maze',
    ['######', '#Pooo#', '######'],
    (path) => ['pacman', '--maze', path, '-p', 'expert', '-nf', '0', '--headless', '--seed', '1', '--json'],
  ],
  ['map', ['#.###', '#...O', '#####'], (path) => ['lemmings', path]],
])('a command plays a %s from a workbook as it does from text', async (_kind, rows, command) => {
  const path = folderWith({ 'a.txt': rows.join('\n'), 'a.xlsx': workbook({ Sheet: rows.map((row) => [...row]) }) });
  const [text, sheet] = await Promise.all(['a.txt', 'a.xlsx'].map((name) => lantern(command(path(name)), '1\n\n')));
  expect([text.code, text.stdout]).toEqual([0, expect.stringMatching(/"score":30|saved 0/)]);
  expect({ ...sheet, stdout: sheet.stdout.replace('a.xlsx', 'a.txt') }).toEqual(text);
});
