import { expect, test } from 'vitest';
import { findFixtures } from '../../../../../web-client/games/lemmings/art/fixtures.ts';

test('each trap and exit is a fixture, and so is each stretch of water with none above it', () => {
  const found = findFixtures(['^^ ~ O', '#~~~~#']).map(({ tile, row, col, length }) => [tile, row, col, length]);
  expect(found).toEqual([
    ['^', 0, 0, 1],
    ['^', 0, 1, 1],
    ['~', 0, 3, 1],
    ['O', 0, 5, 1],
    ['~', 1, 1, 2],
    ['~', 1, 4, 1],
  ]);
});
