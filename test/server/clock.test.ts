import { performance } from 'node:perf_hooks';
import { expect, test, vi } from 'vitest';
import { SystemClock } from '../../server/clock.ts';
import { fakeTimers } from '../support/fake-timers.ts';

/** A `SystemClock` on fake timers. `work` takes time and fires no timer, as a busy task does. */
function clockOnFakeTimers() {
  fakeTimers('setTimeout', 'clearTimeout', 'Date');
  const start = Date.now();
  let worked = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() - start + worked);
  return { clock: new SystemClock(), work: (ms) => (worked += ms) };
}

test('tasks run at their times, in order, and not once cancelled', () => {
  const { clock } = clockOnFakeTimers();
  const start = clock.now();
  const ran = [];
  const plan = (name, after) => clock.at(start + after, () => ran.push([name, clock.now() - start]));
  plan('last', 40);
  plan('overdue', -50);
  plan('first', 20);
  plan('cancelled', 20)();
  plan('cancelled alone', 30)();
  plan('second', 20);
  expect([ran, vi.getTimerCount()]).toEqual([[], 3]);
  vi.runAllTimers();
  expect(ran).toEqual([
    ['overdue', 0],
    ['first', 20],
    ['second', 20],
    ['last', 40],
  ]);
});

test('a task whose timer fires early still sees the time that it asked for', () => {
  const { clock, work } = clockOnFakeTimers();
  const time = clock.now() + 20;
  const seen = [];
  clock.at(time, () => seen.push(clock.now()));
  work(-1);
  vi.runAllTimers();
  expect(seen).toEqual([time]);
});

test('a task can cancel a later one of the same time', () => {
  const { clock } = clockOnFakeTimers();
  const time = clock.now() + 1;
  const ran = [];
  clock.at(time, () => cancel());
  const cancel = clock.at(time, () => ran.push('cancelled'));
  clock.at(time, () => ran.push('last'));
  vi.runAllTimers();
  expect(ran).toEqual(['last']);
});
