import { expect, test } from 'vitest';
import { InputClock } from '../../../web-client/room/input-clock.ts';

/** A clock that has these one-way delays as its samples, from a server whose clock is the page's. */
function clockWith(delays: number[]) {
  const asked = [];
  const clock = new InputClock((sent) => asked.push(sent));
  for (const delay of delays) clock.add({ type: 'clock', sent: 0, now: delay });
  return { clock, asked };
}

test.each([
  [[], undefined],
  [[100], 1130],
  [[70, 130, 100], 1160],
  [[70, 900, 100], 1130],
])('with delays of %j, an input that is sent at 1000 has arrived by %s', (delays, time) => {
  expect(clockWith(delays).clock.read(1000)).toBe(time);
});

test('it adjusts without a jump, and never goes back', () => {
  const { clock } = clockWith([130]);
  const times = [clock.read(0)];
  for (let sample = 0; sample < 16; sample++) clock.add({ type: 'clock', sent: 0, now: 10 });
  for (let now = 100; now <= 1500; now += 100) times.push(clock.read(now));
  expect(times.slice(1).map((time, index) => time - times[index])).toEqual([...Array(12).fill(90), 100, 100, 100]);
});

test('it asks often at first and then once a second, and starts afresh on a new connection', () => {
  const askedIn = ({ clock, asked }) => {
    for (let now = 0; now < 3000; now += 10) clock.read(now);
    return asked.length;
  };
  const settled = clockWith(Array(8).fill(50));
  expect([askedIn(clockWith([])), askedIn(settled)]).toEqual([20, 3]);
  settled.clock.reset();
  expect(settled.clock.read(4000)).toBeUndefined();
});

test('a first answer that was stalled is forgotten at the second', () => {
  const { clock } = clockWith([1000]);
  clock.read(0);
  clock.add({ type: 'clock', sent: 0, now: 20 });
  expect(clock.read(10)).toBe(60);
});
