import { expect, test } from 'vitest';
import {
  appendView,
  initialTimeline,
  progressOf,
  stepAt,
} from '../../../../../web-client/games/pacman/animation/timeline.ts';
import { viewOf } from '../views.ts';

const start = initialTimeline(viewOf({ turn: 1 }), 0);

/** The turn on screen, with its fraction. */
function turnAt(timeline, now) {
  const step = stepAt(timeline, now);
  return step.to.turn - 1 + progressOf(step, now);
}

test('a step is drawn in the time that follows its view', () => {
  const timeline = appendView(start, viewOf({ turn: 2 }), 1000);
  expect(turnAt(timeline, 1000)).toBe(1);
  expect(turnAt(timeline, 1050)).toBeCloseTo(1.5, 1);
  expect(turnAt(timeline, 1110)).toBe(2);
});

test('a view that comes early waits for the step before it', () => {
  const before = appendView(start, viewOf({ turn: 2 }), 1000);
  expect(turnAt(appendView(before, viewOf({ turn: 3 }), 1070), 1080)).toBe(turnAt(before, 1080));
});

test('the last view is drawn as a step, though its turn is the same', () => {
  const last = viewOf({ turn: 1, result: 'pacman' });
  expect(stepAt(appendView(start, last, 1000), 1000)).toMatchObject({ from: { result: null }, to: last });
});

test('a view of the same turn moves nothing', () => {
  expect(appendView(start, viewOf({ turn: 1 }), 1000)).toBe(start);
});

test.each([5, 0])('a jump to turn %i is shown at once', (turn) => {
  expect(turnAt(appendView(start, viewOf({ turn }), 1000), 1000)).toBe(turn);
});

test('a burst of views leaves no backlog', () => {
  let timeline = start;
  for (let turn = 2; turn <= 50; turn++) {
    timeline = appendView(timeline, viewOf({ turn }), 1000);
    expect(turnAt(timeline, 1000)).toBeGreaterThanOrEqual(turn - 3);
    expect(timeline.length).toBeLessThanOrEqual(4);
  }
});
