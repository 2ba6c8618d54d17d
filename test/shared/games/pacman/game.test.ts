import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pacman } from '../../../../shared/games/pacman/game.ts';
import { tileAt } from '../../../../shared/games/pacman/maze.ts';
import { BUILT_IN_MAZES } from '../../../../shared/games/pacman/mazes/built-in.ts';
import { accepted, playMatch, start } from './play.ts';

const preview = (options) => pacman.preview(pacman.options.parse(options));

/** Plays the same inputs every turn, and returns the state after each. */
function repeat(options, steers, turns) {
  let state = start(options);
  return Array.from({ length: turns }, () => {
    for (const [seat, direction] of Object.entries(steers)) {
      state = accepted(pacman.act(state, seat, { type: 'steer', direction }, 0));
    }
    state = pacman.tick(state, 0);
    return state;
  });
}

describe('options', () => {
  test('have defaults', () => {
    expect(pacman.options.parse({})).toEqual({
      rules: 'lab',
      maze: 'classic',
      pace: 125,
      timeout: 1000,
      maxTurns: 2000,
    });
  });

  test.each([{ pace: 19 }, { ghosts: 33 }, { ghosts: 1.5 }, { rules: 'chess' }, { speed: 1 }])(
    '%j is not valid',
    (bad) => {
      expect(pacman.options.safeParse(bad).success).toBe(false);
    },
  );

  test.each([
    [{}, 4],
    [{ ghosts: 0 }, 0],
    [{ maze: ' Warren ', ghosts: 5 }, 5],
    [{ maze: 'Po#HH' }, 2],
  ])('%j has %i ghosts', (options, count) => {
    expect(preview(options).ghosts).toHaveLength(count);
  });

  test.each([
    [{ ghosts: 6 }, 'too-many-ghosts', { ghosts: 6, homes: 5 }],
    [{ maze: 'clasic' }, 'no-such-maze', { mazes: 'classic, garden, crossroads, warren, citadel, harbour' }],
    [{ maze: 'constructor' }, 'no-such-maze', {}],
    [{ maze: '####\n#P #' }, 'maze-no-pellet', {}],
    [{ maze: '' }, 'maze-empty', {}],
  ])('%j is refused', (options, code, details) => {
    expect(preview(options)).toMatchObject({ code, details });
  });

  test('pellets behind a wall or a door are a warning', () => {
    expect(preview({ maze: '.PDo#O#o' }).unreachable).toEqual({ row: 0, col: 3, count: 2 });
  });
});

test('seats offer only bots that exist, with the arcade four in rotation', () => {
  const seats = pacman.seats(pacman.options.parse({ ghosts: 5 }));
  expect(seats.map(({ id, bots }) => `${id} ${bots[0]}`)).toEqual([
    'pacman expert',
    'ghost1 blinky',
    'ghost2 pinky',
    'ghost3 inky',
    'ghost4 clyde',
    'ghost5 blinky',
  ]);
  const party = pacman.seats(pacman.options.parse({ rules: 'versus' }));
  expect(new Set([...seats, ...party].flatMap((seat) => seat.bots))).toEqual(new Set(Object.keys(pacman.bots)));
});

test.each([{ type: 'steer', direction: 'none' }, { type: 'move', direction: 'up' }, { type: 'jump' }])(
  '%j is no input',
  (bad) => {
    expect(pacman.input.safeParse(bad).success).toBe(false);
  },
);

test.each([
  ['Pacman wins', { pacman: 'left' }, 1, ['1 10', '2 0', '2 0']],
  ['the ghosts win', { ghost1: 'left' }, 3, ['2 0', '1 4800', '1 0']],
  ['nobody wins', {}, 5, ['1 0', '1 0', '1 0']],
])('ranks and scores when %s', (_, steers, turns, standings) => {
  const outcomes = repeat({ maze: 'oPHH', maxTurns: 5 }, steers, turns).map(pacman.outcome);
  expect(outcomes.findIndex(Boolean)).toBe(turns - 1);
  expect(outcomes.at(-1).standings.map(({ rank, score }) => `${rank} ${score}`)).toEqual(standings);
});

describe('scatter and chase', () => {
  const changes = (states) =>
    states
      .map((state) => pacman.view(state, []))
      .filter((view, index, views) => view.mode !== (views[index - 1]?.mode ?? 'scatter'))
      .map((view) => view.turn - 1);

  test('change after 7, 20, 7, 20, 5, 20 and 5 seconds of 8 turns', () => {
    expect(changes(repeat({ maze: 'P#o' }, {}, 1000))).toEqual([56, 216, 272, 432, 472, 632, 672]);
  });

  test('stand still in fright', () => {
    expect(changes(repeat({ maze: 'PO#o' }, { pacman: 'right' }, 100))).toEqual([56 + 41]);
  });

  test('start again with each life', () => {
    expect(changes(repeat({ maze: `oP${'.'.repeat(59)}H` }, { ghost1: 'left' }, 120))).toEqual([56, 60, 116, 120]);
  });
});

describe('in any match', () => {
  const CROWDED = '%%%%%%\n%oGGo%\n .P.G \n%oo.o%\n%%%%%%';
  const matches = fc.tuple(
    fc.constantFrom(CROWDED, ...BUILT_IN_MAZES.keys()).map((maze) => ({ maze, maxTurns: 150 })),
    fc.tuple(
      fc.constantFrom('expert', 'smart-random', 'random'),
      ...Array(3).fill(fc.constantFrom('random', 'smart-random', 'chaser', 'inky')),
    ),
    fc.nat(),
  );
  const always = (check) => fc.assert(fc.property(matches, check), { seed: 1, numRuns: 30 });

  test('nobody is in a wall or on another, and Pacman is never in the house', () => {
    always((match) => {
      for (const { actors, maze } of playMatch(...match)) {
        expect(actors.map((actor) => tileAt(maze, actor)).join('')).toMatch(/^[.P][^#]{3}$/);
        expect(new Set(actors.map(({ row, col }) => `${row},${col}`)).size).toBe(4);
      }
    });
  });

  test('the same seed gives the same match, even if the state goes through JSON every turn', () => {
    const throughJson = (state) => JSON.parse(JSON.stringify(state));
    always((match) => {
      expect(playMatch(...match, throughJson)).toEqual(playMatch(...match));
    });
  });
});
