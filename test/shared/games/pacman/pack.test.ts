import { expect, test } from 'vitest';
import { pacman } from '../../../../shared/games/pacman/game.ts';
import { classic } from '../../../../shared/games/pacman/mazes/classic.ts';
import { Random } from '../../../../shared/random.ts';
import { ARCADE_FOUR, accepted, playMatch, start } from './play.ts';

const four = (bot) => Array(4).fill(bot);

/** The lives lost in 150 turns by a Pacman that only moves back and forth through the tunnel. */
function livesFromHopper(team, seed) {
  const rows = classic.map((row) => row.replace('P', '.'));
  const maze = rows.with(10, `P${rows[10].slice(1)}`).join('\n');
  const random = Random.fromSeed(seed);
  let state = start({ maze, ghosts: team.length, maxTurns: 150 });
  while (!pacman.outcome(state)) {
    const view = pacman.view(state, []);
    const hop = { type: 'move', turn: view.turn, direction: view.actors[0].col === 0 ? 'left' : 'right' };
    for (const [index, { seat }] of view.actors.entries()) {
      const input = index === 0 ? hop : pacman.bots[team[index - 1]](view, seat, undefined, random).input;
      state = accepted(pacman.act(state, seat, input, 0));
    }
    state = pacman.tick(state, pacman.next(state).wakeAt);
  }
  return 3 - pacman.view(state, []).lives;
}

test.each([2, 3, 4])('a pack of %i catches a Pacman that hops through the tunnel', (size) => {
  expect([1, 2, 3].map((seed) => livesFromHopper(Array(size).fill('pack'), seed))).toEqual([3, 3, 3]);
});

test('one chaser never catches that hopper', () => {
  expect(livesFromHopper(['chaser'], 1)).toBe(0);
});

test('the second ghost goes the long way round a ring, where a chaser follows the first', () => {
  const maze = ['#########', '#P......#', '#.#####.#', '#.......#', '#########'];
  const actors = [1, 3, 6].map((col, index) => ({ seat: index ? `ghost${index}` : 'pacman', row: 1, col }));
  const view = { turn: 1, actors, maze, power: 0, mode: 'chase' };
  const move = (bot, seat) => pacman.bots[bot](view, seat, undefined, Random.fromSeed(1)).input.direction;
  expect([move('pack', 'ghost1'), move('pack', 'ghost2'), move('chaser', 'ghost2')]).toEqual(['left', 'right', 'left']);
});

test('pack takes more lives from expert than chasers or the arcade four do', () => {
  const taken = (team) =>
    [1, 2, 3].reduce((sum, seed) => sum + 3 - playMatch({}, ['expert', ...team], seed).at(-1).lives, 0);
  expect(taken(four('pack'))).toBeGreaterThan(Math.max(taken(four('chaser')), taken(ARCADE_FOUR)));
});
