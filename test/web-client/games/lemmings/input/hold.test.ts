import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Hold } from '../../../../../web-client/games/lemmings/input/hold.ts';

const FINGER = { pointerType: 'touch', isPrimary: true };
const AT = { x: 50, y: 50 };

beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

/** Lemming 0 is under the pointer when it is pressed, and lemming 1 from then on. */
function pressFor(ms, pointer = FINGER) {
  const [given, under] = [[], [0]];
  const hold = new Hold({
    aim: () => under.pop() ?? 1,
    endAim: () => undefined,
    give: (lemming) => given.push(lemming),
  });
  hold.press(pointer, AT);
  vi.advanceTimersByTime(ms);
  hold.lift();
  return { hold, given };
}

test.each([
  [300, []],
  [400, [0]],
])('a press of %i ms gives the skill once, to the lemming that was shown', (ms, beforeClick) => {
  const { hold, given } = pressFor(ms);
  expect(given).toEqual(beforeClick);
  expect([hold.takesClick(), given]).toEqual([true, [0]]);
});

test('a mouse’s click is left to pick what is under it', () => {
  const { hold, given } = pressFor(400, { ...FINGER, pointerType: 'mouse' });
  expect([hold.takesClick(), given]).toEqual([false, []]);
});
