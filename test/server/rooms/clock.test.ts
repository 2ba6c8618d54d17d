import { expect, test } from 'vitest';
import { SystemClock } from '../../../server/clock.ts';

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

test('a task that is always slow comes to run after the quick ones of its moment, and can still be cancelled', async () => {
  const clock = new SystemClock();
  const order = [];
  const slow = () => {
    for (const until = performance.now() + 2; performance.now() < until; );
    order.push('slow');
  };
  const moment = async (quick) => {
    const time = clock.now() + 1;
    const cancel = clock.at(time, slow);
    clock.at(time, () => quick(cancel));
    await new Promise((resolve) => clock.at(time, () => setImmediate(resolve)));
    return order.splice(0);
  };
  const note = () => order.push('quick');
  expect(await moment(note)).toEqual(['slow', 'quick']);
  for (let round = 0; round < 3; round++) await moment(note);
  expect(await moment(note)).toEqual(['quick', 'slow']);
  expect(await moment((cancel) => cancel())).toEqual([]);
});
