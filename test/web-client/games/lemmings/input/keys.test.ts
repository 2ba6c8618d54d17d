import { expect, test } from 'vitest';
import { letterOf } from '../../../../../web-client/games/lemmings/input/keys.ts';

test.each([
  ['English', 'S', 'KeyS', 's'],
  ['French', 'a', 'KeyQ', 'a'],
  ['Russian', 'ы', 'KeyS', 's'],
])('a key on a %s layout', (_name, key, code, letter) => {
  expect(letterOf({ key, code })).toBe(letter);
});
