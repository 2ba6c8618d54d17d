import { expect, test, vi } from 'vitest';
import { positionAt, strideFrom } from '../../../web-client/show/yard/stride.ts';
import { WalkSender } from '../../../web-client/show/yard/walk-sender.ts';
import { IDLE_MS, Walkers } from '../../../web-client/show/yard/walkers.ts';
import { fakeTimers } from '../../support/fake-timers.ts';

const BOUNDS = { left: 0, top: 0, right: 1000, bottom: 500 };

test.each([
  ['straight on', { x: 100, y: 100 }, { x: 1, y: 0 }, [200, 100], [300, 100]],
  ['on a diagonal, no faster', { x: 100, y: 100 }, { x: 1, y: 1 }, [171, 171], [241, 241]],
  ['up to an edge', { x: 950, y: 100 }, { x: 1, y: 0 }, [1000, 100], [1000, 100]],
  ['nowhere', { x: 100, y: 100 }, { x: 0, y: 0 }, [100, 100], [100, 100]],
])('a figure walks %s, and stops by itself', (_, from, walk, halfway, end) => {
  const stride = strideFrom(from, walk, 200, BOUNDS, 0);
  const at = (now: number) => Object.values(positionAt(stride, now)).map(Math.round);
  expect([at(500), at(60_000)]).toEqual([halfway, end]);
});

const HOME = { x: 500, y: 250 };
const newWalkers = () =>
  new Walkers({ bounds: () => BOUNDS, homeOf: (member) => (member === 'gone' ? undefined : HOME) });

test('an idle figure walks home, and the firefly goes with the last', () => {
  const walkers = newWalkers();
  for (const member of ['ann', 'gone']) walkers.walk(member, { x: 1, y: 0 }, 0);
  walkers.update(10, true);
  expect([[...walkers.all.keys()], walkers.firefly?.since]).toEqual([['ann'], 10]);
  walkers.update(IDLE_MS, true);
  expect([walkers.all.get('ann').stride.to, walkers.firefly]).toEqual([HOME, undefined]);
  walkers.update(IDLE_MS + 2000, true);
  expect(walkers.all.size).toBe(0);
});

test('whoever reaches the firefly catches it, but not as it appears', () => {
  const walkers = newWalkers();
  walkers.walk('ann', { x: 0, y: 0 }, 0);
  walkers.firefly = { ...HOME, since: 0 };
  expect([500, 1000, 1010].map((now) => walkers.update(now, true))).toEqual([false, true, false]);
  expect([...walkers.catches]).toEqual([['ann', 1]]);
});

test('a phone sends at most ten walks a second, repeats a held one, and always sends the stop and a jump', () => {
  fakeTimers('setTimeout', 'clearTimeout', 'performance');
  const sent = [];
  const sender = new WalkSender((walk) => sent.push(walk));
  for (let ms = 0; ms < 1000; ms += 10) {
    sender.steer({ x: ms % 20 ? 1 : -1, y: 0 });
    if (ms === 510) sender.jump();
    vi.advanceTimersByTime(10);
  }
  expect(sent).toHaveLength(11);
  expect(sent.filter(({ jump }) => jump)).toHaveLength(1);
  sent.length = 0;
  sender.steer({ x: 0.97, y: 0.05 });
  vi.advanceTimersByTime(1250);
  sender.steer({ x: 0, y: 0 });
  vi.advanceTimersByTime(60_000);
  expect(sent.map(({ x }) => x)).toEqual([1, 1, 0]);
});
