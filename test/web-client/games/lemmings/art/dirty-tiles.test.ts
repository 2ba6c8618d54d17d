import { expect, test } from 'vitest';
import { DirtyTiles } from '../../../../../web-client/games/lemmings/art/dirty-tiles.ts';

test('a new canvas is dirty all over, once', () => {
  const dirty = new DirtyTiles(100, 64);
  expect([dirty.take(), dirty.take()]).toEqual([[[0, 0, 128, 64]], []]);
});

test.each([
  ['a mark grows to whole tiles', [[30, 40, 4, 4]], [[0, 32, 64, 32]]],
  [
    'marks that touch are joined',
    [
      [0, 0, 9, 40],
      [32, 0, 9, 40],
    ],
    [[0, 0, 64, 64]],
  ],
  ['a mark is cut to the canvas', [[120, -50, 99, 60]], [[96, 0, 32, 32]]],
  [
    'a mark outside it is dropped',
    [
      [-90, 40, 20, 20],
      [200, 0, 20, 20],
    ],
    [],
  ],
  [
    'a corner takes two rectangles',
    [
      [0, 0, 64, 9],
      [0, 32, 9, 9],
    ],
    [
      [0, 0, 64, 32],
      [0, 32, 32, 32],
    ],
  ],
])('%s', (_name, marks, rectangles) => {
  const dirty = new DirtyTiles(128, 128);
  dirty.take();
  for (const [x, y, width, height] of marks) dirty.mark(x, y, width, height);
  expect(dirty.take()).toEqual(rectangles);
});
