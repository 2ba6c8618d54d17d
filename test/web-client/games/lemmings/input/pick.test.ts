import { expect, test } from 'vitest';
import { nearest } from '../../../../../web-client/games/lemmings/input/pick.ts';

const figures = [2, 3, 3, 9, 20, 20.3].map((x, id) => ({ id, x, y: 0 })) as never;

test.each([
  ['the nearest', 2.2, 24, [], 0],
  ['the front one of two in one place', 3.1, 24, [], 2],
  ['the front one of two that overlap, though the other is nearer', 20.05, 24, [], 5],
  ['the one behind, where it shows', 19.8, 24, [], 4],
  ['the nearest that can take the skill', 2.2, 24, [0, 1], 2],
  ['nobody beyond a finger', 7, 24, [], undefined],
  ['across more cells when they are small', 7, 8, [], 3],
  ['from a cell away when they are large', 8.1, 96, [], 3],
])('a tap picks %s', (_name, x, scale, unable: number[], id) => {
  expect(nearest(figures, { x, y: 0 }, scale, (one) => !unable.includes(one))?.id).toBe(id);
});
