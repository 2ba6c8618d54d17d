import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  boundCodes,
  canBind,
  DEFAULT_BINDINGS,
  keyLabel,
  learnLayout,
  rebind,
} from '../../../web-client/kit/key-bindings.ts';

test('a key that is in use swaps with the one that it replaces', () => {
  expect(rebind(DEFAULT_BINDINGS, 'KeyW', 'KeyK')).toEqual({
    arrows: DEFAULT_BINDINGS.arrows,
    wasd: ['KeyK', 'KeyA', 'KeyS', 'KeyD'],
    ijkl: ['KeyI', 'KeyJ', 'KeyW', 'KeyL'],
  });
});

test('after any changes there are twelve different keys', () => {
  const change = fc.tuple(fc.nat(11), fc.constantFrom(...boundCodes(DEFAULT_BINDINGS), 'KeyT', 'Numpad8'));
  const property = fc.property(fc.array(change), (changes) => {
    const after = changes.reduce(
      (bound, [place, code]) => rebind(bound, boundCodes(bound)[place], code),
      DEFAULT_BINDINGS,
    );
    expect(new Set(boundCodes(after)).size).toBe(12);
  });
  fc.assert(property, { seed: 1 });
});

test('the keys that work the page cannot be bound', () => {
  const codes = ['', 'Tab', 'Enter', 'Space', 'F5', 'ShiftLeft', 'CapsLock', 'KeyF', 'Numpad8', 'Comma', 'Home'];
  expect(codes.filter(canBind)).toEqual(['KeyF', 'Numpad8', 'Comma', 'Home']);
});

test.each([
  ['QWERTY', 'KeyW=w', 'WASD'],
  ['AZERTY, from any key that tells', 'KeyQ=a', 'ZQSD'],
  ['AZERTY and back', 'KeyW=z KeyA=a', 'WASD'],
  ['QWERTZ', 'KeyY=z KeyZ=y', 'WASD'],
  ['Dvorak', 'KeyW=, KeyA=a KeyS=o KeyD=e', ',AOE'],
  ['Russian', 'KeyW=ц KeyA=ф', 'WASD'],
  ['a dead key or an input method', 'KeyW=Dead KeyA=Process', 'WASD'],
])('the caps on %s', (_name, presses, caps) => {
  const events = presses.split(' ').map((press) => ({ code: press.split('=')[0], key: press.split('=')[1] }));
  const layout = events.reduce(learnLayout, {});
  expect(DEFAULT_BINDINGS.wasd.map((code) => keyLabel(code, layout)).join('')).toBe(caps);
});
