import { expect, test } from 'vitest';
import * as keys from '../../../../../web-client/games/pacman/input/keys.ts';
import { DEFAULT_BINDINGS } from '../../../../../web-client/kit/key-bindings.ts';

const steerForKey = (code, mine) => keys.steerForKey(code, mine, DEFAULT_BINDINGS);
const seat = (id, set?) => ({ seat: id, name: 'Ada', look: 0, bot: false, away: false, mine: true, keys: set });

test.each([
  ['up', ['ArrowUp', 'KeyW', 'KeyI']],
  ['left', ['ArrowLeft', 'KeyA', 'KeyJ']],
  ['down', ['ArrowDown', 'KeyS', 'KeyK']],
  ['right', ['ArrowRight', 'KeyD', 'KeyL']],
])('every set steers a lone seat %s', (direction, codes) => {
  for (const code of codes) expect(steerForKey(code, [seat('pacman', 'wasd')])).toEqual({ seat: 'pacman', direction });
});

test.each([
  ['their own sets', [seat('ghost1', 'wasd'), seat('ghost2', 'ijkl')], [undefined, 'ghost1', 'ghost2']],
  ['what is left over', [seat('pacman'), seat('ghost1', 'wasd'), seat('ghost2')], ['pacman', 'ghost1', 'pacman']],
])('several seats answer to %s', (_name, mine, seats) => {
  expect(['ArrowUp', 'KeyW', 'KeyI'].map((code) => steerForKey(code, mine)?.seat)).toEqual(seats);
});

test('other keys, and a spectator’s keys, steer nothing', () => {
  expect(steerForKey('KeyQ', [seat('pacman')])).toBeNull();
  expect(steerForKey('ArrowUp', [])).toBeNull();
});
