import { expect, test } from 'vitest';
import { changedCells, staleAreas } from '../../../../../web-client/games/lemmings/viewport/ground-changes.ts';

test.each([
  ['nothing', '########', []],
  ['a hole', '## #####', [[1, 4]]],
  ['two holes side by side', '##  ####', [[1, 5]]],
  [
    'two holes far apart',
    ' ###### ',
    [
      [-1, 2],
      [6, 9],
    ],
  ],
  ['an exit, whose light goes further', '###O####', [[0, 7]]],
])('the columns to paint again for %s', (_name, after, spans) => {
  expect(staleAreas(changedCells(['########'], [after])).map(({ left, right }) => [left, right])).toEqual(spans);
});
