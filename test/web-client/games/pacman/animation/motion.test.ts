import { expect, test } from 'vitest';
import { effectsOf } from '../../../../../web-client/games/pacman/animation/effects.ts';
import { sampleStep } from '../../../../../web-client/games/pacman/animation/motion.ts';
import { actor, viewOf } from '../views.ts';

const stepOf = (from, to) => ({ from: viewOf(from), to: viewOf(to), start: 0, end: 100 });
const placesAt = (step, now) => sampleStep(step, now).poses.map(({ row, col }) => `${row},${col}`);

test.each([
  ['a step', [0, 1], [0, 2, 'right'], ['0,1.25', '0,1.75', '0,2']],
  ['a blocked move', [0, 1], [0, 1, 'up'], ['0,1', '0,1', '0,1']],
  ['the tunnel, leftwards', [1, 0], [1, 4, 'left'], ['1,-0.25', '1,4.25', '1,4']],
  ['the tunnel, downwards', [2, 1], [0, 1, 'down'], ['2.25,1', '-0.25,1', '0,1']],
  ['a teleport', [0, 0], [2, 3, 'left'], ['2,3', '2,3', '2,3']],
])('%s', (_name, from, to, places) => {
  const step = stepOf({ actors: [actor('pacman', ...from)] }, { actors: [actor('pacman', ...to)] });
  expect([25, 75, 100].flatMap((now) => placesAt(step, now))).toEqual(places);
});

test('on a board two cells wide, the move that was played tells the tunnel from the step', () => {
  const going = (way) => stepOf({ maze: ['Po'] }, { maze: ['P.'], actors: [actor('pacman', 0, 1, way)] });
  expect(placesAt(going('left'), 25)).toEqual(['0,-0.25']);
  expect(placesAt(going('right'), 25)).toEqual(['0,0.25']);
});

test('a pellet stays until Pacman reaches it', () => {
  const step = stepOf({ maze: ['Poo'] }, { maze: ['P.o'], actors: [actor('pacman', 0, 1, 'right')] });
  expect([0, 50, 100].map((now) => sampleStep(step, now).view.maze[0])).toEqual(['Poo', 'Poo', 'P.o']);
});

const closingIn = { actors: [actor('pacman', 1, 1, 'right'), actor('ghost1', 1, 3, 'left'), actor('ghost2', 0, 3)] };
const death = {
  actors: [actor('pacman', 0, 0), actor('ghost1', 2, 4), actor('ghost2', 2, 3)],
  meetings: [{ row: 1, col: 2, ghost: 'ghost1', loser: 'pacman', points: 0 }],
};

test.each([
  [50, 'playing', ['1,1.5', '1,2.5', '0,3']],
  [400, 'dying', ['1,2', '1,2', '0,3']],
  [800, 'ready', ['0,0', '2,4', '2,3']],
])('%i ms into a death the phase is %s', (now, phase, places) => {
  const step = stepOf(closingIn, death);
  expect(sampleStep(step, now).phase).toBe(phase);
  expect(placesAt(step, now)).toEqual(places);
});

test('nobody gets ready after the last life', () => {
  expect(sampleStep(stepOf(closingIn, { ...death, result: 'ghosts' }), 5000).phase).toBe('dying');
});

test('a page that opens just after a death does not replay it', () => {
  const view = viewOf(death);
  const step = { from: view, to: view, start: 0, end: 0 };
  expect(sampleStep(step, 0).phase).toBe('ready');
  expect(effectsOf(step)).toEqual([]);
});

test.each([
  [200, ['trip', 'points']],
  [0, ['trip']],
])('a ghost eaten for %i points walks to the meeting, and its effects begin there', (points, kinds) => {
  const step = stepOf(closingIn, {
    actors: [actor('pacman', 1, 2, 'right'), actor('ghost1', 2, 4, 'left'), actor('ghost2', 0, 4, 'right')],
    meetings: [{ row: 1, col: 2, ghost: 'ghost1', loser: 'ghost', points }],
  });
  expect(placesAt(step, 50)).toEqual(['1,1.5', '1,2.5', '0,3.5']);
  expect(effectsOf(step)).toMatchObject(kinds.map((kind) => ({ kind, start: 100 })));
});
