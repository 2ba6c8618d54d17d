import { expect, test } from 'vitest';
import { pacman } from '../../../../shared/games/pacman/game.ts';
import { players, playUntil, staged, versus } from './continuous.ts';
import { rosterOf } from './play.ts';

const { plan, rate, status } = pacman.tables;
const SEATS = ['pacman', 'ghost1', 'ghost2'];

function fixedSides(rules) {
  return pacman.setup(pacman.options.parse({ rules, ghosts: 2 }), rosterOf(SEATS, ['bot', 'bot', 'bot']), 1);
}

function withPoints(match, ...points) {
  return {
    ...match,
    scores: match.scores.map((own, index) => ({ ...own, points: points[index], known: points[index] })),
  };
}

test.each([
  ['versus', 6],
  ['arcade', undefined],
  ['lab', undefined],
])('%s asks for tables of %s, each placed by itself', (rules, size) => {
  expect(plan(pacman.options.parse({ rules }))).toEqual({ size, ranking: 'seats', samePuzzle: false });
});

test.each([
  ['lab', (lab) => ({ ...lab, board: { ...lab.board, score: 300, catchers: ['ghost2'], lives: 2 } }), [-1, -1, -1]],
  [
    'lab',
    (lab) => ({ ...lab, board: { ...lab.board, score: 300, catchers: ['ghost2'], result: 'ghosts' } }),
    [-2, -1, -1],
  ],
  ['arcade', (arcade) => ({ ...arcade, score: 300, catchers: ['ghost2'], lives: 2 }), [-1, -1, -1]],
  ['arcade', (arcade) => ({ ...arcade, score: 300, catchers: ['ghost2'], lives: 2, level: 2 }), [-1, -2, -2]],
])('%s rates by the side that has won, and then by score (%#)', (rules, change, sides) => {
  const state = change(fixedSides(rules));
  expect(SEATS.map((seat) => rate(state, seat, 0))).toEqual(
    [300, 0, 1600].map((score, index) => ({ score, order: [sides[index], score] })),
  );
  expect(status(state).progress).toBe(pacman.outcome(state) ? 1 : 1 / 3);
});

test.each([1, 2, 3])('versus tells nothing that the fog hides, until it is won (seed %i)', (seed) => {
  const roster = players(5, 'bot');
  const states = playUntil(versus({ target: 1500 }, roster, seed), ({ winner }) => winner, undefined, seed);
  const told = (state) => [status(state), ...roster.map(({ seat }) => rate(state, seat, state.now))];
  const last = states.pop();
  for (const state of states) {
    const seen = pacman.view(state, []).actors.map(({ seat }) => seat);
    const twin = {
      ...state,
      bodies: state.bodies.filter(({ seat }) => seen.includes(seat)),
      scores: state.scores.map((score) => ({ ...score, points: score.known })),
    };
    expect(told(twin)).toEqual(told(state));
  }
  expect(states.some(({ scores }) => scores.some(({ points, known }) => points > known))).toBe(true);
  expect(
    told(last)
      .slice(1)
      .map(({ score }) => score),
  ).toEqual(pacman.outcome(last).standings.map(({ score }) => score));
  expect(status(last).progress).toBe(1);
});

test('a close race has more action than a clear lead, and a chase more than none', () => {
  const match = versus({ target: 10_000 }, players(3));
  const apart = staged(match, { player1: ['pacman', 1, 1], player2: ['ghost', 1, 15] });
  const near = staged(match, { player1: ['pacman', 1, 1], player2: ['ghost', 1, 3] });
  expect(status(withPoints(apart, 9000, 1000, 0))).toEqual({ progress: 0.9, action: 1.1 });
  expect(status(withPoints(apart, 7500, 7500, 0))).toEqual({ progress: 0.75, action: 2.25 });
  expect(status(withPoints(near, 7500, 7500, 0))).toEqual({ progress: 0.75, action: 2.75 });
});
