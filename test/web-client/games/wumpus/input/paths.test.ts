import { expect, test } from 'vitest';
import { caveOf } from '../../../../../shared/games/wumpus/cave.ts';
import { retarget } from '../../../../../web-client/games/wumpus/input/paths.ts';
import { layoutCave } from '../../../../../web-client/games/wumpus/map/layout.ts';

const layout = layoutCave('descent', caveOf('descent', 20), 1);
const view = { reach: 2, hunters: [1, 8].map((room) => ({ room, alive: true })) };

test.each([
  [[], 3, [2, 3]],
  [[2], 10, [2, 10]],
  [[2], 6, [5, 6]],
  [[2, 3], 10, [2, 10]],
  [[2, 3], 20, undefined],
  [[], 9, undefined],
])('from room 1, with a teammate in 8 and %j aimed, a tap on %i aims %j', (path, target, aimed) => {
  expect(retarget(layout, view, 1, path, target)).toEqual(aimed);
});
