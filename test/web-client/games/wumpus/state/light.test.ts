import { expect, test } from 'vitest';
import { lightUp } from '../../../../../web-client/games/wumpus/state/light.ts';

const after = (...views) => views.reduce(lightUp, []);

test('rooms that are entered together are one patch, which knows the rooms below it', () => {
  expect(after([1], [1], [1, 2, 5])).toEqual([
    { rooms: [1], earlier: [], fadesIn: true },
    { rooms: [2, 5], earlier: [1], fadesIn: true },
  ]);
});

test('when rooms have gone dark, those that are left are shown at once', () => {
  expect(after([1], [1, 2], [1, 2, 3], [1, 2])).toEqual([{ rooms: [1, 2], earlier: [], fadesIn: false }]);
  expect(after([1], [])).toEqual([]);
});
