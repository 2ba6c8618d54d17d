import { expect, test } from 'vitest';
import { damageBetween } from '../../../../../web-client/games/pacman/render/damage.ts';

const sprite = (cacheKey: string, x: number) => ({ cacheKey, x, y: 50, width: 20, height: 20, paint() {} });
const TRAIL = [sprite('first', 100), sprite('second', 120), sprite('far', 300)];

function damage(before, after, repainted = []) {
  const { erase, draw } = damageBetween(before, after, repainted);
  return { erase: erase.map(({ left, right }) => [left, right]), draw: draw.map(({ cacheKey }) => cacheKey) };
}

test('a frame like the last erases and draws nothing', () => {
  expect(damage(TRAIL, [...TRAIL])).toEqual({ erase: [], draw: [] });
});

test('a sprite that moves is erased where it was, and those that lie still elsewhere stay', () => {
  expect(damage([...TRAIL, sprite('ghost', 200)], [...TRAIL, sprite('ghost', 205)])).toEqual({
    erase: [[188, 212]],
    draw: ['ghost'],
  });
});

test('a still sprite that the erasing touches is drawn again, and so is one that it touches in turn', () => {
  expect(damage([...TRAIL, sprite('ghost', 140)], TRAIL)).toEqual({ erase: [[88, 152]], draw: ['first', 'second'] });
});

test('a still sprite is drawn again over a part of the maze that has changed', () => {
  expect(damage(TRAIL, TRAIL, [sprite('cell', 300)])).toEqual({ erase: [[288, 312]], draw: ['far'] });
});
