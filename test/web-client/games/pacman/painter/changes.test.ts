import { expect, test } from 'vitest';
import { NEW_MAZE, paint, resize } from '../../../../../web-client/games/pacman/painter/changes.ts';
import { check } from '../../../../../web-client/games/pacman/painter/check.ts';

const at = (...cols) => cols.map((col) => ({ row: 0, col }));

test.each([
  ['a brush covers its cells', 'Poooo', at(1, 2), '#', false, 'P##oo'],
  ['the mirror covers those opposite too', 'Poooo', at(1), 'O', true, 'POoOo'],
  ['the mirror spares the start', 'Poooo', at(4), '#', true, 'Pooo#'],
  ['the start moves, and is not mirrored', 'Poooo', at(2, 3), 'P', true, '.ooPo'],
])('%s', (_name, before, cells, brush, mirror, after) => {
  expect(paint([before], cells, brush, mirror)).toEqual([after]);
});

test('a resized maze keeps its outer wall and its tunnels', () => {
  const grown = resize(['###', '.P.', '###'], 4, 5);
  expect(grown).toEqual(['#####', '.Poo.', '#ooo#', '#####']);
  expect(resize(grown, 3, 3)).toEqual(['###', '.P.', '###']);
});

test.each([
  [['#oo#'], false, 'start', []],
  [['#P.#'], false, 'pellet', []],
  [['#Po#'], true, 'home', []],
  [['#PoG#'], true, undefined, []],
  [['#PoDo#'], false, undefined, at(4)],
  [NEW_MAZE, true, undefined, []],
])('the check of %j', (rows, needsHome, lacks, unreachable) => {
  expect(check(rows, needsHome)).toEqual({ lacks, unreachable });
});
