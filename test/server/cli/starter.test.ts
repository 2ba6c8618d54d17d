import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lantern } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';
import { example } from '../../support/starters.ts';

test('a starter is written, with the commands that play it', async () => {
  const path = folderWith({});
  const { stdout } = await lantern(['starter', 'Pacman', 'C'], '', path());
  expect(stdout).toContain('\n  cc -o bot bot.c\n  lantern pacman -p ./bot -nf 2 --persistent --headless\n');
  expect(readFileSync(path('bot.c'), 'utf8')).toBe(readFileSync(example('starter.c'), 'utf8'));
});

test.each([
  [['pacman', 'py'], 1, /bot\.py is already here/],
  [['pacman', 'cobol'], 2, /python, javascript, c, java\./],
  [['chess', 'c'], 2, /These games do: pacman/],
])('%j exits %i and changes nothing', async (words, code, cause) => {
  const path = folderWith({ 'bot.py': 'mine' });
  expect(await lantern(['starter', ...words], '', path())).toEqual({
    code,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
  expect([readdirSync(path()), readFileSync(path('bot.py'), 'utf8')]).toEqual([['bot.py'], 'mine']);
});
