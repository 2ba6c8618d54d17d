import { describe, expect, test } from 'vitest';
import { pacman } from '../../../../shared/games/pacman/game.ts';
import { cellsWith, sameCell, tileAt } from '../../../../shared/games/pacman/maze.ts';
import { BUILT_IN_MAZES } from '../../../../shared/games/pacman/mazes/built-in.ts';
import { Random } from '../../../../shared/random.ts';
import { ARCADE_FOUR, playMatch } from './play.ts';

const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);
const four = (bot) => Array(4).fill(bot);
const at = (row, col, direction = 'none') => ({ row, col, direction });

/** Every move that the bot makes over many seeds. It plays the last actor, or Pacman if `seat` says so. */
function choices(bot, maze, places, { memory, seat, ...fields } = {}) {
  const actors = places.map((place, index) => ({ seat: index ? `ghost${index}` : 'pacman', ...place }));
  const view = { turn: 1, actors, maze, power: 0, score: 0, lives: 3, mode: 'chase', ...fields };
  const decide = (seed) => pacman.bots[bot](view, seat ?? actors.at(-1).seat, memory, Random.fromSeed(seed));
  return [...new Set(SEEDS.map((seed) => decide(seed).input.direction))].sort().join(' ');
}

describe('simple bots', () => {
  const CROSS = ['###.###', '#P....#', '###.###', '###.###'];
  const far = at(1, 1);

  test.each([
    ['random', 'makes any move', [far], {}, 'down left none right up'],
    ['smart-random', 'never turns back by choice', [at(1, 3, 'right')], {}, 'down right up'],
    ['smart-random', 'turns back at a dead end', [at(1, 5, 'right')], {}, 'left'],
    ['smart-random', 'turns back at another ghost', [far, at(1, 5), at(1, 4, 'right')], {}, 'left'],
    ['smart-random', 'stands when shut in', [far, at(1, 4), at(1, 5)], {}, 'none'],
    ['chaser', 'takes the shortest path', [far, at(1, 3, 'right')], {}, 'left'],
    ['pack', 'goes straight for Pacman when alone', [far, at(1, 3, 'right')], {}, 'left'],
    ['pack', 'flees when frightened', [far, at(1, 3, 'left')], { power: 5 }, 'down right up'],
    ['pack', 'comes on if power will end before they meet', [far, at(1, 4)], { power: 1 }, 'left'],
    ['chaser', 'flees when frightened', [far, at(1, 3, 'left')], { power: 5 }, 'down right up'],
  ])('%s %s', (bot, _, places, fields, moves) => {
    expect(choices(bot, CROSS, places, fields)).toBe(moves);
  });
});

describe('the arcade four, in an open field', () => {
  const FIELD = ['P'.padEnd(21, '.'), ...Array(20).fill('.'.repeat(21))];

  test.each([
    ['blinky', 'aims at Pacman', [at(10, 8, 'right'), at(10, 10)], {}, 'left'],
    ['pinky', 'aims 4 ahead', [at(10, 7, 'right'), at(10, 10)], {}, 'right'],
    ['pinky', 'aims no further', [at(10, 5, 'right'), at(10, 10)], {}, 'left'],
    ['inky', 'doubles the line from Blinky', [at(10, 8, 'right'), at(7, 10), at(10, 10)], {}, 'down'],
    ['clyde', 'aims at Pacman from 8 cells', [at(10, 18), at(10, 10)], {}, 'right'],
    ['clyde', 'makes for his corner from 7', [at(10, 17), at(10, 10)], {}, 'left'],
    ['blinky', 'breaks a tie upwards first', [at(8, 8), at(10, 10)], {}, 'up'],
    ['blinky', 'does not turn back', [at(10, 8), at(10, 10, 'right')], { memory: 'chase' }, 'up'],
    ['blinky', 'turns back when the mode changes', [at(10, 15), at(10, 10, 'right')], { memory: 'scatter' }, 'left'],
    ['blinky', 'wanders when frightened', [at(10, 8), at(10, 10, 'right')], { power: 5 }, 'down right up'],
  ])('%s %s', (bot, _, places, fields, moves) => {
    expect(choices(bot, FIELD, places, fields)).toBe(moves);
  });

  test.each([
    ['blinky', 'up', 'right'],
    ['pinky', 'up', 'left'],
    ['inky', 'down', 'right'],
    ['clyde', 'down', 'left'],
  ])('%s scatters %s and %s', (bot, vertical, sideways) => {
    const from = (row, col) => choices(bot, FIELD, [at(0, 0), at(row, col)], { mode: 'scatter' });
    expect(from(10, sideways === 'left' ? 1 : 19)).toBe(vertical);
    expect(from(vertical === 'up' ? 1 : 19, 10)).toBe(sideways);
  });
});

describe.each([...BUILT_IN_MAZES.keys()])('in %s', (maze) => {
  test.each([...ARCADE_FOUR, 'chaser', 'pack'])('four of %s all leave the house', (bot) => {
    const views = playMatch({ maze, maxTurns: 16 }, ['random', ...four(bot)], 1);
    for (const index of [1, 2, 3, 4]) {
      expect(views.some((view) => !'HD'.includes(tileAt(view.maze, view.actors[index])))).toBe(true);
    }
  });

  test.each([[ARCADE_FOUR], [four('chaser')], [four('pack')], [four('smart-random')]])('%j do not jam', (team) => {
    const views = playMatch({ maze, maxTurns: 400 }, ['expert', ...team], 2);
    for (const index of [1, 2, 3, 4]) {
      const steps = views
        .slice(1)
        .map((view, turn) => (sameCell(view.actors[index], views[turn].actors[index]) ? '-' : '>'));
      expect(steps.join('')).not.toMatch(/-{20}/);
    }
  });
});

describe('expert', () => {
  test.each([[[]], [['chaser']]])('clears a corridor too short to run in, with ghosts %j shut away', (team) => {
    const maze = '########\n#Pooooo#\n########\n#.H..H.#\n########';
    expect(playMatch({ maze, maxTurns: 20 }, ['expert', ...team], 1).at(-1)).toMatchObject({
      result: 'pacman',
      turn: 5,
    });
  });

  const RING = ['#########', '#..oP...#', '#.#####.#', '#.......#', '#########'];

  test.each([
    ['goes for a pellet', [at(1, 4)], {}, 'left'],
    ['leaves a pellet that a ghost guards', [at(1, 4), at(1, 2)], {}, 'right'],
    ['hunts a frightened ghost', [at(1, 4), at(1, 7)], { power: 30 }, 'right'],
  ])('%s', (_, places, fields, moves) => {
    expect(choices('expert', RING, places, { seat: 'pacman', ...fields })).toBe(moves);
  });

  test('finds a pellet at the far side of the largest maze', () => {
    const rows = Array(128)
      .fill('.'.repeat(128))
      .with(0, 'P'.padEnd(128, '.'))
      .with(60, 'o'.padStart(61, '.').padEnd(128, '.'));
    const last = playMatch({ maze: rows.join('\n') }, ['expert'], 1).at(-1);
    expect([last.turn, cellsWith(last.maze, 'o')]).toEqual([120, []]);
  });

  test('eats a power pellet that bars the way to the last pellet', () => {
    const maze = ['##########', '#P..O..o##', '##########', '#H########'].join('\n');
    expect(playMatch({ maze }, ['expert', 'random'], 1).at(-1).result).toBe('pacman');
  });

  test.each([
    ['classic', four('smart-random')],
    ['classic', ARCADE_FOUR],
    ['classic', four('chaser')],
    ['crossroads', four('chaser')],
  ])('clears %s against %j, by a different match for each seed', (maze, team) => {
    const ends = [1, 2, 3].map((seed) => playMatch({ maze }, ['expert', ...team], seed).at(-1));
    expect(ends.map((end) => end.result)).toEqual(['pacman', 'pacman', 'pacman']);
    expect(new Set(ends.map((end) => JSON.stringify(end))).size).toBe(3);
  });
});
