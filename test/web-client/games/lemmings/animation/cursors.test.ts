import { expect, test } from 'vitest';
import { Cursors } from '../../../../../web-client/games/lemmings/animation/cursors.ts';

const bo = { member: 'bo', name: 'Bo', look: 1, mine: false };

test('a moving cursor is sent ten times a second, and its last place is not lost', () => {
  const sent = [];
  const cursors = new Cursors({ signal: ({ x }) => sent.push(x) } as never);
  for (let now = 1000; now < 2000; now += 10) {
    if (now <= 1250) cursors.moveCursor({ x: now, y: 0 });
    cursors.flush(now);
  }
  expect(sent).toEqual([1000, 1100, 1200, 1250]);
});

test("another's cursor eases to its new place and goes when idle; one's own is not drawn", () => {
  const cursors = new Cursors({} as never);
  cursors.receive({ type: 'cursor', x: 5, y: 5 }, { ...bo, member: 'me', mine: true }, 0);
  cursors.receive({ type: 'cursor', x: 0, y: 0 }, bo, 0);
  cursors.receive({ type: 'cursor', x: 10, y: 0 }, bo, 100);
  const places = (now) => cursors.markersAt(now).map(({ x }) => Math.round(x));
  expect([100, 180, 1000, 5000].map(places)).toEqual([[0], [6], [10], []]);
});
