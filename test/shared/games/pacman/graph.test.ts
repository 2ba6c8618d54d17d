import { expect, test } from 'vitest';
import { searchFrom } from '../../../../shared/games/pacman/bots/distance-cache.ts';
import { Distances, graphOf, UNREACHABLE } from '../../../../shared/games/pacman/graph.ts';

test.each([
  ['eaten pellets', ['#P..#', '##H##'], true],
  ['another wall', ['#P#O#', '##H##'], false],
  ['another start', ['#oPO#', '##H##'], false],
  ['another width', ['#PoO#.', '##H##.'], false],
  ['another row', ['#PoO#', '##H##', '#####'], false],
])('a maze with %s shares its paths: %j, %s', (_name, rows, shares) => {
  expect(graphOf(rows) === graphOf(['#PoO#', '##H##'])).toBe(shares);
});

test('a search reaches each spot once, nearest first, and stops at its range', () => {
  const search = new Distances(graphOf(['#Poooo#']).ghost, [2, 2], 2);
  expect([...search.reached]).toEqual([2, 1, 3, 4]);
  expect([1, 4, 5].map((spot) => search.at(spot))).toEqual([1, 2, UNREACHABLE]);
});

test('searches are kept in a small maze, and cut short in a large one', () => {
  const open = (size) => graphOf(Array(size).fill('o'.repeat(size)).with(0, 'P'.padEnd(size, 'o'))).ghost;
  expect(searchFrom(open(32), 0, 2)).toBe(searchFrom(open(32), 0));
  expect(searchFrom(open(128), 0, 2).reached.length).toBe(6);
});
