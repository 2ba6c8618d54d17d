import { expect, test } from 'vitest';
import { createGamepadReader } from '../../../../../web-client/games/pacman/input/gamepads.ts';

const pad = (index, axes, button = -1) =>
  ({ index, axes, buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: at === button })) }) as unknown as Gamepad;
const describePushes = (pushes) => pushes.map(({ seat, direction }) => `${seat} ${direction}`);

test.each([
  ['a stick at rest', [0.2, -0.3], -1, []],
  ['a stick to the left', [-0.9, 0.4], -1, ['pacman left']],
  ['a stick pulled down', [0.4, 0.9], -1, ['pacman down']],
  ['the d-pad, which wins over the stick', [1, 0], 12, ['pacman up']],
])('%s', (_name, axes, button, pushes) => {
  expect(describePushes(createGamepadReader()([pad(0, axes, button)], ['pacman']))).toEqual(pushes);
});

test('a push counts once, and again after letting go', () => {
  const read = createGamepadReader();
  expect([1, 1, 0, 1].map((lean) => read([pad(0, [lean, 0])], ['pacman']).length)).toEqual([1, 0, 0, 1]);
});

test('pads take the seats in order, and any pad drives a lone seat', () => {
  const pads = [null, pad(1, [1, 0]), pad(2, [-1, 0]), pad(3, [0, 1])];
  expect(describePushes(createGamepadReader()(pads, ['pacman', 'ghost1']))).toEqual(['pacman right', 'ghost1 left']);
  expect(describePushes(createGamepadReader()(pads, ['ghost2']))).toEqual([
    'ghost2 right',
    'ghost2 left',
    'ghost2 down',
  ]);
});

test('the list of pads need not be an array, as it is not in Chromium 87', () => {
  const pads = { 0: null, 1: pad(1, [1, 0]), length: 2 };
  expect(describePushes(createGamepadReader()(pads, ['pacman']))).toEqual(['pacman right']);
});
