import { expect, test } from 'vitest';
import type { ContinuousView } from '../../../../../shared/games/pacman/view.ts';
import { chaseInterpolator, DYING_MS } from '../../../../../web-client/games/pacman/animation/chase-interpolator.ts';

const runner = (seat, col, movedAt = 0, step = 0) => ({
  seat,
  row: 0,
  col,
  direction: 'right',
  role: seat === 'pacman' ? 'pacman' : 'ghost',
  state: 'normal',
  movedAt,
  step,
});
const viewOf = (turn, actors, changes = {}) =>
  ({
    rules: 'arcade',
    turn,
    now: 0,
    actors,
    maze: ['Pooooooo'],
    frightEnds: 0,
    meetings: [],
    ...changes,
  }) as ContinuousView;
const colsAt = (interpolator, now) => interpolator.sampleAt(now).poses.map(({ col }) => Math.round(col * 10) / 10);
const start = viewOf(1, [runner('pacman', 0), runner('ghost1', 4)]);

test('each actor crosses a cell in its own time, whatever the others do meanwhile', () => {
  const interpolator = chaseInterpolator(start, 0);
  interpolator.push(viewOf(2, [runner('pacman', 1, 1000, 100), runner('ghost1', 5, 1000, 200)]), 1000);
  expect(colsAt(interpolator, 1085)).toEqual([0.8, 4.4]);
  interpolator.push(viewOf(3, [runner('pacman', 2, 1100, 100), runner('ghost1', 5, 1000, 200)]), 1100);
  expect(colsAt(interpolator, 1168)).toEqual([1.6, 4.8]);
});

test('a Pacman that the fog hides is gone, and does not slide when it is seen again', () => {
  const interpolator = chaseInterpolator(start, 0);
  interpolator.push(viewOf(2, [runner('ghost1', 4)]), 1000);
  expect(colsAt(interpolator, 1000)).toEqual([4]);
  interpolator.push(viewOf(3, [runner('pacman', 1, 2000, 100), runner('ghost1', 4)]), 2000);
  expect(colsAt(interpolator, 2000)).toEqual([1, 4]);
});

test('a death in arcade holds everyone where they were, and then they get ready', () => {
  const interpolator = chaseInterpolator(viewOf(8, [runner('pacman', 3), runner('ghost1', 3)]), 0);
  const meetings = [{ row: 0, col: 3, pacman: 'pacman', ghost: 'ghost1', loser: 'pacman', points: 0 }];
  expect(interpolator.push({ ...start, turn: 9, meetings } as ContinuousView, 1000)).toMatchObject([{ kind: 'death' }]);
  const seen = [1100, 1000 + DYING_MS].map((now) =>
    [interpolator.sampleAt(now).phase, ...colsAt(interpolator, now)].join(),
  );
  expect(seen).toEqual(['dying,3,3', 'ready,0,4']);
});

test.each([
  [3000, false],
  [1000, true],
])('with %i ms of fright left, the warning is %s', (frightEnds, warning) => {
  expect(chaseInterpolator({ ...start, frightEnds }, 0).sampleAt(0).warning).toBe(warning);
});
