import { expect, test } from 'vitest';
import { approach, scrollFor } from '../../../../../web-client/games/pacman/render/camera.ts';

const BOARD = { width: 300, height: 400 };

test.each([
  ['in the middle', { x: 500, y: 500 }, { width: 1000, height: 1000 }, { x: 350, y: 300 }],
  ['in a corner', { x: 10, y: 990 }, { width: 1000, height: 1000 }, { x: 0, y: 600 }],
  ['in a maze that is lower than the board', { x: 500, y: 10 }, { width: 1000, height: 200 }, { x: 350, y: -100 }],
])('the camera on a player %s', (_, focus, maze, scroll) => {
  expect(scrollFor(focus, BOARD, maze)).toEqual(scroll);
});

test('it keeps up with the fastest walk, and glides after a jump within half a second', () => {
  const from = { x: 0, y: 0 };
  const [step, jump] = [3.2, 400].map((x) => ({ x, y: 0 }));
  expect(approach(from, step, 16)).toBe(step);
  expect(approach(from, jump, 16).x).toBeCloseTo(65, 0);
  expect(Array.from({ length: 30 }).reduce((at) => approach(at, jump, 16), from)).toBe(jump);
});
