import { expect, test } from 'vitest';
import {
  advanceMotion,
  FATE_ANIMATION_MS,
  figuresAt,
  initialMotion,
  uncoveredFiguresAt,
} from '../../../../../web-client/games/lemmings/animation/motion.ts';

const rescue = (turn, col, job = 'walking') =>
  ({ rules: 'rescue', turn, step: 200, lemmings: [{ row: 0, col, job }] }) as never;
const colony = (turn, lemmings, left = []) =>
  ({ rules: 'colony', turn, step: 200, rows: ['  O', ' ##'], lemmings, left }) as never;
const drawn = (motion, now) => figuresAt(motion, now).map(({ x, job }) => [x, job]);

test.each([
  ['a walker crosses a cell in a step', rescue(6, 1), 1],
  ['a worker takes two steps over it', rescue(6, 1, 'bashing'), 0.75],
  ['a rewind snaps', rescue(0, 9), 9.5],
  ['skipped turns snap', rescue(9, 4), 4.5],
])('%s', (_name, view, halfway) => {
  expect(figuresAt(advanceMotion(initialMotion(rescue(5, 0)), view, 1000), 1100)[0].x).toBe(halfway);
});

test('a view that moves nobody does not interrupt a glide', () => {
  const gliding = advanceMotion(initialMotion(rescue(5, 0)), rescue(6, 1), 1000);
  expect(drawn(advanceMotion(gliding, rescue(6, 1), 1050), 1100)).toEqual([[1, 'walking']]);
});

test('a tick that comes early goes on from where the lemming is drawn', () => {
  const gliding = advanceMotion(initialMotion(rescue(5, 0)), rescue(6, 1), 1000);
  expect(drawn(advanceMotion(gliding, rescue(7, 2), 1100), 1100)).toEqual([[1, 'walking']]);
});

test('a lemming walks to the exit, has its ending once, and is gone', () => {
  const motion = advanceMotion(
    advanceMotion(initialMotion(rescue(5, 0)), rescue(6, 1, 'saved'), 1000),
    rescue(7, 1, 'saved'),
    1100,
  );
  expect(drawn(motion, 1100)).toEqual([[1, 'walking']]);
  expect(figuresAt(motion, 1200 + FATE_ANIMATION_MS / 2)).toMatchObject([{ job: 'saved', fateProgress: 0.5 }]);
  expect(drawn(motion, 1200 + FATE_ANIMATION_MS)).toEqual([]);
});

test('someone who joins late sees no old endings', () => {
  expect(drawn(initialMotion(rescue(5, 0, 'splatted')), 0)).toEqual([]);
});

test('a colony lemming falls only with nothing under it', () => {
  const above = { id: 1, row: 0, col: 0 };
  expect(drawn(initialMotion(colony(0, [above])), 0)).toEqual([[0.5, 'falling']]);
  expect(drawn(initialMotion(colony(0, [above, { id: 2, row: 1, col: 0 }])), 0)[0]).toEqual([0.5, 'walking']);
});

test('a colony lemming finishes its ending after the view has forgotten it', () => {
  const leaving = advanceMotion(
    initialMotion(colony(0, [{ id: 7, row: 0, col: 1 }])),
    colony(1, [], [{ id: 7, row: 0, col: 2 }]),
    0,
  );
  expect(drawn(advanceMotion(leaving, colony(2, []), 200), 300)).toEqual([[2.5, 'saved']]);
});

test.each([
  ['a twin is drawn once', {}, {}, [1]],
  ['one that faces the other way is drawn', {}, { direction: -1 }, [0, 1]],
  ['one that came from another cell is drawn', { col: 2 }, {}, [0, 1]],
  ['one in another row is drawn', { row: 1 }, { row: 1 }, [0, 1]],
  ['one with a skill is drawn, in front', {}, { floater: true }, [1, 0]],
])('of two lemmings in a column, %s', (_name, before, after, ids) => {
  const walker = { row: 0, direction: 1, job: 'walking', by: null, fuse: null };
  const pair = (col, first) =>
    ({
      rules: 'rescue',
      turn: col,
      step: 200,
      lemmings: [
        { ...walker, col, ...first },
        { ...walker, col },
      ],
    }) as never;
  const motion = advanceMotion(initialMotion(pair(0, before)), pair(1, after), 0);
  expect(uncoveredFiguresAt(motion, 100).map(({ id }) => id)).toEqual(ids);
});
