import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Playback } from '../../../../../web-client/games/wumpus/animation/animator.ts';
import { beatsOf, lengthOf } from '../../../../../web-client/games/wumpus/animation/steps.ts';

const seat = 'player1';
const start = { log: [], notes: [], marks: [], arrows: 5, result: null, hunters: [{ seat, room: 1, alive: true }] };
const after = (view, news, change = {}) => ({ ...view, log: [...view.log, ...news], ...change });
const step = { type: 'moved', seat, from: 1, room: 2 };
const shot = { type: 'shot', seat, from: 1, flight: [2, 3], hit: 'quarry' };

function watch() {
  const scenes = [];
  return { scenes, playback: new Playback(start, (scene) => scenes.push(scene)) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('neither the landing nor the fall is told before the flight is over', () => {
  const { scenes, playback } = watch();
  const news = [
    step,
    { type: 'seized', seat, room: 2 },
    { type: 'dropped', seat, from: 2, room: 9 },
    { type: 'fell', seat, room: 9, cause: 'pit' },
  ];
  playback.receive(after(start, news, { result: 'no-hunters', hunters: [{ seat, room: 9, alive: false }] }), true);
  vi.advanceTimersByTime(lengthOf(beatsOf(news)));
  expect(scenes.map(({ view }) => [view.log.length, view.hunters[0].room, view.hunters[0].alive, view.result])).toEqual(
    [
      [1, 2, true, null],
      [2, 2, true, null],
      [2, 2, true, null],
      [4, 9, false, null],
      [4, 9, false, 'no-hunters'],
    ],
  );
});

test('while a shot flies the log keeps quiet, but a new mark shows at once', () => {
  const { scenes, playback } = watch();
  const won = after(start, [shot], { result: 'won' });
  const marks = [{ room: 3, mark: 'quarry', by: seat }];
  playback.receive(won, true);
  playback.receive({ ...won, marks }, true);
  expect(scenes.at(-1)).toMatchObject({ view: { log: [], result: null, marks }, beat: { flying: shot } });
  vi.runAllTimers();
  expect(scenes.at(-1)).toEqual({ view: { ...won, marks }, beat: null });
});

test.each([
  ['with reduced motion', 1, false],
  ['four rounds behind', 4, true],
])('%s, the screen jumps to the present', (_, rounds, animated) => {
  const { scenes, playback } = watch();
  let view = start;
  for (let round = 0; round < rounds; round++) {
    view = after(view, [step]);
    playback.receive(view, animated);
  }
  expect(scenes.at(-1)).toEqual({ view, beat: null });
  expect(vi.getTimerCount()).toBe(0);
});

test('twelve hunters walk in one beat, and their longest volley takes six seconds', () => {
  expect(beatsOf(Array(12).fill(step))).toHaveLength(1);
  expect(lengthOf(beatsOf(Array(12).fill(shot)))).toBeCloseTo(6000);
});
