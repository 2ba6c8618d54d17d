import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RoundAnimator } from '../../../../../web-client/games/wumpus/animation/animator.ts';
import { durationOf, stepsOf } from '../../../../../web-client/games/wumpus/animation/steps.ts';

const seat = 'player1';
const start = { log: [], notes: [], marks: [], arrows: 5, result: null, hunters: [{ seat, room: 1, alive: true }] };
const after = (view, newEntries, change = {}) => ({ ...view, log: [...view.log, ...newEntries], ...change });
const step = { type: 'moved', seat, from: 1, room: 2 };
const shot = { type: 'shot', seat, from: 1, flight: [2, 3], hit: 'quarry' };

function watch() {
  const states = [];
  return { states, animator: new RoundAnimator(start, (animation) => states.push(animation)) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('neither the landing nor the fall is shown before the flight is over', () => {
  const { states, animator } = watch();
  const newEntries = [
    step,
    { type: 'seized', seat, room: 2 },
    { type: 'dropped', seat, from: 2, room: 9 },
    { type: 'fell', seat, room: 9, cause: 'pit' },
  ];
  animator.receive(
    after(start, newEntries, { result: 'no-hunters', hunters: [{ seat, room: 9, alive: false }] }),
    true,
  );
  vi.advanceTimersByTime(durationOf(stepsOf(newEntries)));
  expect(states.map(({ view }) => [view.log.length, view.hunters[0].room, view.hunters[0].alive, view.result])).toEqual(
    [
      [1, 2, true, null],
      [2, 2, true, null],
      [2, 2, true, null],
      [4, 9, false, null],
      [4, 9, false, 'no-hunters'],
    ],
  );
});

test('while a shot flies the log waits, but a new mark shows at once', () => {
  const { states, animator } = watch();
  const won = after(start, [shot], { result: 'won' });
  const marks = [{ room: 3, mark: 'quarry', by: seat }];
  animator.receive(won, true);
  animator.receive({ ...won, marks }, true);
  expect(states.at(-1)).toMatchObject({ view: { log: [], result: null, marks }, step: { flying: shot } });
  vi.runAllTimers();
  expect(states.at(-1)).toEqual({ view: { ...won, marks }, step: null });
});

test.each([
  ['with reduced motion', 1, false],
  ['four rounds behind', 4, true],
])('%s, the screen jumps to the present', (_, rounds, animated) => {
  const { states, animator } = watch();
  let view = start;
  for (let round = 0; round < rounds; round++) {
    view = after(view, [step]);
    animator.receive(view, animated);
  }
  expect(states.at(-1)).toEqual({ view, step: null });
  expect(vi.getTimerCount()).toBe(0);
});

test('twelve hunters walk in one step, and their longest volley takes six seconds', () => {
  expect(stepsOf(Array(12).fill(step))).toHaveLength(1);
  expect(durationOf(stepsOf(Array(12).fill(shot)))).toBeCloseTo(6000);
});
