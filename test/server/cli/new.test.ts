import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nameAfter } from '../../../server/authoring/new-project.ts';
import { lantern } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';

test.each([
  ['dice', 'dice', 'Dice'],
  ["Ann's  GAME_2 (copy)", 'anns-game-2-copy', 'Anns GAME 2 Copy'],
  ['de\u0301 à coudre', 'de-a-coudre', 'Dé À Coudre'],
  ['кости', 'my-game', 'Кости'],
  ['2048', 'my-2048', '2048'],
  ['Pacman', 'my-pacman', 'Pacman'],
  ['lantern-arcade', 'my-lantern-arcade', 'Lantern Arcade'],
  ['$&', 'my-game', 'My Game'],
  [`${'a'.repeat(31)}-b`, 'a'.repeat(31), `A${'a'.repeat(30)} B`],
])('the folder %j gives the id %s', (folder, id, title) => {
  expect(nameAfter(folder, ['pacman'])).toEqual({ id, title });
});

test.each([
  ['used', /is in use, and is left as it is/],
  ['used/notes.txt', /is in use/],
  ['used/notes.txt/dice', /cannot be written/],
])('lantern new %s is refused', async (folder, cause) => {
  const path = folderWith({ 'used/notes.txt': 'mine' });
  expect(await lantern(['new', folder], '', path())).toMatchObject({ code: 1, stderr: expect.stringMatching(cause) });
  expect(readdirSync(path('used'))).toEqual(['notes.txt']);
});
