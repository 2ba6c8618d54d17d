import { expect, test } from 'vitest';
import { pacman } from '../../../../shared/games/pacman/game.ts';
import { OPPOSITE } from '../../../../shared/games/pacman/maze.ts';
import { Random } from '../../../../shared/random.ts';
import { actorOf, playUntil, staged, tick, until } from './continuous.ts';
import { ARCADE_FOUR, start } from './play.ts';

const MAZE = [
  '###############', //
  '......P........',
  '#o#####D#####o#',
  '#o####HHH####o#',
  '#o###########o#',
  '#Ooooooooooooo#',
  '###############',
].join('\n');

function arcade(actors, changes = {}) {
  const state = start({ rules: 'arcade', maze: MAZE, ghosts: 2 }, Array(3).fill('person'));
  return staged({ ...state, ...changes }, { pacman: ['pacman', 5, 13], ghost1: ['ghost', 3, 6], ...actors });
}

test.each([
  ['Pacman', 1, ['pacman', 1, 7], 7.6],
  ['Pacman in the tunnel', 1, ['pacman', 1, 1], 7.6],
  ['a ghost', 1, ['ghost', 1, 7], 7.1],
  ['a frightened ghost', 1, ['ghost', 1, 7, 'left', { state: 'frightened' }], 4.7],
  ['a ghost in the tunnel', 1, ['ghost', 1, 1], 3.8],
  ['Pacman', 9, ['pacman', 1, 7], 9.5],
])('the speed of %s on level %i', (_name, level, actor, speed) => {
  const seat = actor[0] === 'pacman' ? 'pacman' : 'ghost1';
  expect(1000 / actorOf(tick(arcade({ [seat]: actor }, { level })), seat).step).toBeCloseTo(speed, 1);
});

test('ghosts wrap, and share a cell', () => {
  const after = tick(arcade({ ghost1: ['ghost', 1, 0, 'left'], ghost2: ['ghost', 1, 14] }));
  expect(['ghost1', 'ghost2'].map((seat) => actorOf(after, seat).col)).toEqual([14, 14]);
});

test.each([
  [1, 6],
  [2, 5],
  [4, 3],
  [7, 2],
])('on level %i fright lasts %i s, and stops the clock of the modes', (level, seconds) => {
  const scared = tick(arcade({ pacman: ['pacman', 5, 2, 'left'] }, { level }));
  const calm = until(scared, (state) => actorOf(state, 'ghost1').state === 'normal');
  expect(Math.floor((calm.now - scared.now) / 1000)).toBe(seconds);
  expect(calm.calm - scared.calm).toBe(calm.now - scared.frightEnds);
});

test.each([
  ['normal', ['right']],
  ['frightened', ['down', 'right']],
])('100 ms before a fright ends, a %s Blinky at a fork goes %j', (state, moves) => {
  const view = pacman.view(arcade({ ghost1: ['ghost', 1, 1, 'right', { state }] }, { frightEnds: 100 }), []);
  const moveOn = (seed) => pacman.bots.blinky(view, 'ghost1', undefined, Random.fromSeed(seed)).input.direction;
  expect([...new Set([1, 2, 3, 4, 5, 6, 7, 8].map(moveOn))].sort()).toEqual(moves);
});

test('an eaten ghost runs home as eyes, and is dangerous from there', () => {
  const prey = ['ghost', 1, 10, 'none', { state: 'frightened' }];
  const eaten = tick(arcade({ pacman: ['pacman', 1, 9, 'right'], ghost1: prey }, { frightEnds: 6000 }));
  expect([eaten.score, actorOf(eaten, 'ghost1').state]).toEqual([200, 'eyes']);
  const home = until(eaten, (state) => actorOf(state, 'ghost1').state !== 'eyes');
  expect(actorOf(home, 'ghost1')).toMatchObject({ state: 'normal', row: 3 });
  expect(home.now).toBeLessThan(6000);
});

test.each([
  // The maze has 19 pellets.
  ['the first fruit', { pelletsEaten: 4 }, { fruit: { row: 1, col: 6, points: 100 } }],
  ['no fruit', { pelletsEaten: 5 }, { fruit: null }],
  ['the second fruit', { pelletsEaten: 12, level: 20 }, { fruit: { points: 5000 } }],
  ['an extra life', { score: 9990 }, { lives: 4 }],
  ['no second extra life', { score: 19_990 }, { lives: 3 }],
  ['the next level', { pelletsEaten: 18 }, { level: 2, maze: MAZE.split('\n'), result: null }],
])('a pellet brings %s', (_name, before, after) => {
  expect(pacman.view(tick(arcade({ pacman: ['pacman', 5, 6, 'left'] }, before)), [])).toMatchObject(after);
});

test.each([
  [5000, 300],
  [50, 0],
])('fruit that lasts until %i ms scores %i', (fruitEnds, score) => {
  const fruit = { row: 1, col: 6, points: 300 };
  expect(tick(arcade({ pacman: ['pacman', 1, 5, 'right'] }, { fruit, fruitEnds }))).toMatchObject({
    score,
    fruit: null,
  });
});

test('the last life ends the match', () => {
  const after = tick(arcade({ pacman: ['pacman', 1, 9, 'right'], ghost1: ['ghost', 1, 10, 'left'] }, { lives: 1 }));
  expect(pacman.outcome(after).standings).toEqual([
    { seat: 'pacman', rank: 2, score: 0 },
    { seat: 'ghost1', rank: 1, score: 1600 },
  ]);
});

test.each([1, 2])(
  'between bots, steps follow without a gap, and ghosts turn round only when the mode changes (seed %i)',
  (seed) => {
    const botOf = (seat) => (seat === 'pacman' ? 'expert' : ARCADE_FOUR[Number(seat.at(-1)) - 1]);
    const views = playUntil(start({ rules: 'arcade' }), (state) => state.now > 30_000, botOf, seed).map((state) =>
      pacman.view(state, []),
    );
    const steps = views
      .slice(1)
      .flatMap((view, index) =>
        view.actors
          .map((to, place) => ({ from: views[index].actors[place], to, mode: view.mode }))
          .filter(({ from, to }) => from.step > 0 && to.step > 0 && to.movedAt > from.movedAt),
      );
    expect(steps.filter(({ from, to }) => to.movedAt !== from.movedAt + from.step)).toEqual([]);
    const changes = views.filter((view, index) => index > 0 && view.mode !== views[index - 1].mode);
    const reversals = steps.filter(
      ({ from, to }) =>
        to.role === 'ghost' &&
        to.state !== 'eyes' &&
        from.state !== 'eyes' &&
        to.direction === OPPOSITE[from.direction],
    );
    expect(reversals.length).toBeGreaterThan(0);
    expect(reversals.filter(({ to }) => !changes.some(({ now }) => Math.abs(to.movedAt - now) < 400))).toEqual([]);
  },
);
