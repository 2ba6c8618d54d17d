import { expect, test } from 'vitest';
import { shortcutOf } from '../../../web-client/kit/keyboard.ts';

test.each([
  ['S', 'KeyS', true, 's'],
  ['ы', 'KeyS', false, 's'],
  ['m', 'Semicolon', false, 'm'],
  ['&', 'Digit1', false, '1'],
  ['é', 'Digit2', false, '2'],
  ['?', 'Digit7', true, '?'],
  ['ArrowUp', 'ArrowUp', false, 'arrowup'],
])('the key that types %s at %s, with shift %s, is the shortcut %s', (key, code, shiftKey, shortcut) => {
  expect(shortcutOf({ key, code, shiftKey })).toBe(shortcut);
});
