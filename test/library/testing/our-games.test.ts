import { test } from 'vitest';
import { checkGame } from '../../../library/testing/index.ts';
import { GAMES } from '../../../server/games/built-in.ts';
import { BRUSHES } from '../../../shared/games/lemmings/view.ts';

const RUNS = Number(process.env.LANTERN_TEST_RUNS ?? 1);
const seed = Number(process.env.LANTERN_TEST_SEED ?? 1);

/** The editor has no bots and no `autoplay`. */
function paint(_view, _seat, random) {
  const points = [{ row: random.below(12), col: random.below(20) }];
  if (random.below(40) === 0) return { type: 'done' };
  return random.pick([
    { type: 'stroke', brush: random.pick(BRUSHES), size: 1, points, continues: false },
    { type: 'resize', rows: 5 + random.below(10) },
    { type: 'try', rules: random.pick(['colony', 'rescue']) },
    { type: random.pick(['undo', 'edit', 'add', 'step', 'give-up']) },
  ]);
}

const MODES = [
  ['pacman', { rules: 'lab', maxTurns: 200 }],
  ['pacman', { rules: 'arcade', maze: '#########\n#PooOo.H#\n#########', ghosts: 1 }, { steps: 600, endless: true }],
  ['pacman', { rules: 'arcade' }, { steps: 400, endless: true }],
  ['pacman', { rules: 'versus', target: 1000 }],
  ...['classic', 'castle', 'superhack', 'descent'].map((variant) => ['wumpus', { variant }]),
  ['lemmings', { rules: 'colony', goal: 2 }],
  ['lemmings', { rules: 'rescue' }],
  ['lemmings', { rules: 'rescue', crew: true, people: 3 }, { steps: 600, endless: true }],
  ['lemmings', { rules: 'battle' }, { steps: 250, endless: true }],
  ['lemmings', { rules: 'editor' }, { steps: 200, endless: true, input: paint }],
  ...['together', 'race', 'setter', 'sprint'].map((mode) => ['hangman', { mode, rounds: 2 }]),
];

test.each(MODES.map(([id, options, settings]) => ({ id, options, settings })))(
  '$id passes checkGame with $options',
  async ({ id, options, settings }) => {
    await checkGame(
      GAMES.find((game) => game.id === id),
      { options, seed, matches: 4 * RUNS, ...settings },
    );
  },
  60_000 * RUNS,
);
