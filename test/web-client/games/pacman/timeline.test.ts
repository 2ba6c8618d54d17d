import fc from 'fast-check';
import { expect, test } from 'vitest';
import { progressOf, standingAt, stepAt, withView } from '../../../../web-client/games/pacman/timeline.ts';
import { viewOf } from './views.ts';

const start = standingAt(viewOf({ turn: 1 }), 0);

/** The turn on screen, with its fraction. */
function turnAt(timeline, now) {
  const step = stepAt(timeline, now);
  return step.to.turn - 1 + progressOf(step, now);
}

test('a step is drawn in the time that follows its view', () => {
  const timeline = withView(start, viewOf({ turn: 2 }), 1000);
  expect(turnAt(timeline, 1000)).toBe(1);
  expect(turnAt(timeline, 1050)).toBeCloseTo(1.5, 1);
  expect(turnAt(timeline, 1105)).toBe(2);
});

test('a view that comes early waits for the step before it', () => {
  const before = withView(start, viewOf({ turn: 2 }), 1000);
  expect(turnAt(withView(before, viewOf({ turn: 3 }), 1070), 1080)).toBe(turnAt(before, 1080));
});

test('the last view is drawn as a step, though its turn is the same', () => {
  const last = viewOf({ turn: 1, result: 'pacman' });
  expect(stepAt(withView(start, last, 1000), 1000)).toMatchObject({ from: { result: null }, to: last });
});

test('a view of the same turn moves nothing', () => {
  expect(withView(start, viewOf({ turn: 1 }), 1000)).toBe(start);
});

test.each([5, 0])('a jump to turn %i is shown at once', (turn) => {
  expect(turnAt(withView(start, viewOf({ turn }), 1000), 1000)).toBe(turn);
});

test('a burst of views leaves no backlog', () => {
  let timeline = start;
  for (let turn = 2; turn <= 50; turn++) {
    timeline = withView(timeline, viewOf({ turn }), 1000);
    expect(turnAt(timeline, 1000)).toBeGreaterThanOrEqual(turn - 3);
    expect(timeline.length).toBeLessThanOrEqual(4);
  }
});

test('with 30 ms of jitter, motion never jumps, keeps its speed, seldom stops and stays close behind', () => {
  const delays = fc.array(fc.integer({ min: 0, max: 30 }), { minLength: 80, maxLength: 80 });
  const property = fc.property(delays, (late) => {
    let timeline = start;
    let stopped = 0;
    late.forEach((delay, index) => {
      const now = index * 100 + delay;
      const next = withView(timeline, viewOf({ turn: index + 2 }), now);
      const step = next.at(-1);
      expect(turnAt(next, now)).toBeCloseTo(turnAt(timeline, now));
      expect(Math.abs(step.end - step.start - 100)).toBeLessThan(5);
      expect(step.start - now).toBeLessThan(50);
      if (index > 0) stopped += step.start - timeline.at(-1).end;
      timeline = next;
    });
    expect(stopped / (late.length * 100)).toBeLessThan(0.02);
  });
  fc.assert(property, { seed: 1 });
});
