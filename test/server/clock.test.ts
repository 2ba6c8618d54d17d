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

test('a sleep that the system counts is left out, so what was planned keeps its distance', () => {
  const { clock, work } = clockOnFakeTimers();
  const start = clock.now();
  const ran = [];
  for (const after of [250, 30_000]) clock.at(start + after, () => ran.push(after));
  work(40 * 60_000);
  vi.advanceTimersByTime(20_000);
  expect([ran, clock.now() - start < 22_000]).toEqual([[250], true]);
  vi.runAllTimers();
  expect([ran, clock.now() - start]).toEqual([[250, 30_000], 30_000]);
});

test('a long wait is no sleep, with a task planned or without', () => {
  const { clock } = clockOnFakeTimers();
  const start = clock.now();
  vi.advanceTimersByTime(60_000);
  clock.at(start + 180_000, () => {});
  vi.advanceTimersByTime(60_000);
  expect(clock.now() - start).toBe(120_000);
});

test('after a sleep that the system does not count, the date is right', () => {
  const { clock, work } = clockOnFakeTimers();
  const [time, date] = [clock.now(), clock.date()];
  vi.setSystemTime(date + 40 * 60_000);
  work(-40 * 60_000);
  expect([clock.now() - time, clock.date() - date]).toEqual([0, 40 * 60_000]);
});
