import { expect, test } from 'vitest';
import { SystemClock } from '../../../server/rooms/clock.ts';

test('tasks run in the order of their times, never early, and not once cancelled', async () => {
  const clock = new SystemClock();
  const start = clock.now();
  const ran = [];
  const plan = (name, after) => clock.at(start + after, () => ran.push([name, clock.now() >= start + after]));
  plan('overdue', -50);
  plan('first', 20);
  plan('cancelled', 20)();
  plan('cancelled alone', 30)();
  plan('second', 20);
  expect(ran).toEqual([]);
  await new Promise((done) => clock.at(start + 200, done));
  expect(ran).toEqual([
    ['overdue', true],
    ['first', true],
    ['second', true],
  ]);
});
