import { describe, expect, test } from 'vitest';
import { pacman } from '../../../../shared/games/pacman/game.ts';
import { accepted, rosterOf, start } from './play.ts';

const maze = ['########', '#Pooo#H#', '###o##.#', '###oooo#', '########'].join('\n');
const DEADLY = 'oP.H#';

/** Stands in for a room: passes inputs to the match, and ticks at the time that the match asks for. */
function match(holders, options = {}) {
  let state = start({ maze, ...options }, holders);
  const send = (seat, input, now) => {
    state = accepted(pacman.act(state, seat, input, now));
  };
  const view = () => pacman.view(state, []);
  return {
    view,
    state: () => state,
    next: () => pacman.next(state),
    steer: (direction, seat = 'pacman') => send(seat, { type: 'steer', direction }, 0),
    move: (direction, seat = 'pacman', now = 0) => send(seat, { type: 'move', turn: view().turn, direction }, now),
    reseat(others, now = 0) {
      state = pacman.reseat(state, rosterOf(['pacman', 'ghost1'], others), now);
    },
    /** Returns the actors after the last turn. */
    tick(turns = 1) {
      for (let turn = 0; turn < turns; turn++) state = pacman.tick(state, pacman.next(state).wakeAt);
      return view().actors;
    },
  };
}

describe('steering', () => {
  test('a key pressed early takes the corner', () => {
    const game = match(['person']);
    game.steer('right');
    game.tick();
    game.steer('down');
    expect(game.tick()[0]).toMatchObject({ row: 1, col: 3, direction: 'right' });
    expect(game.tick()[0]).toMatchObject({ row: 2, col: 3, direction: 'down' });
  });

  test('a ghost is steered by its own walls', () => {
    const game = match(['person', 'person'], { maze: 'Po#.DH' });
    game.steer('left', 'ghost1');
    expect(game.tick(2)[1]).toMatchObject({ col: 3 });
  });

  test('the latest kind of input wins', () => {
    const game = match(['person']);
    game.move('none');
    game.steer('right');
    expect(game.tick()[0].col).toBe(2);
    game.steer('right');
    game.move('left');
    expect(game.tick(2)[0]).toMatchObject({ col: 1, direction: 'left' });
  });
});

describe('moves', () => {
  test.each([0, 2])('one for turn %i is refused in turn 1', (turn) => {
    const answer = pacman.act(start({ maze }), 'pacman', { type: 'move', turn, direction: 'up' }, 0);
    expect(answer).toMatchObject({ code: 'wrong-turn', details: { sent: turn, turn: 1 } });
  });

  test('a second one replaces the first', () => {
    const game = match(['program']);
    game.move('left');
    game.move('right');
    expect(game.tick()[0].col).toBe(2);
  });

  test('a late program repeats its last one', () => {
    const game = match(['program']);
    game.move('right');
    expect(game.tick(2)[0].col).toBe(3);
  });

  test('a seat that is not in the match has none', () => {
    expect(pacman.act(start({ maze }), 'ghost2', { type: 'steer', direction: 'up' }, 0).code).toBe('no-such-seat');
  });
});

describe('the clock', () => {
  test.each([
    ['person', [], 125],
    ['bot', ['pacman'], 125],
    ['away person', ['pacman'], 125],
    ['away program', ['pacman'], 125],
    ['program', ['pacman'], 5000],
  ])('%s: the first turn waits for %j until %i', (holder, waitingFor, wakeAt) => {
    expect(match([holder, 'person']).next()).toEqual({ wakeAt, waitingFor, realTime: true });
  });

  test('turns come one pace apart', () => {
    const game = match(['person'], { pace: 50 });
    game.tick(9);
    expect(game.next().wakeAt).toBe(500);
  });

  test('a quick program waits for the pace, and later turns have the plain timeout', () => {
    const game = match(['program']);
    game.move('none', 'pacman', 10);
    expect(game.next()).toMatchObject({ wakeAt: 125, waitingFor: ['ghost1'] });
    game.tick();
    expect(game.next().wakeAt).toBe(1125);
  });

  test('after a slow answer, the next turn has its whole pace and timeout', () => {
    const game = match(['program']);
    game.move('none', 'pacman', 3000);
    game.tick();
    expect(game.next().wakeAt).toBe(4000);
    game.move('none', 'pacman', 3001);
    expect(game.next().wakeAt).toBe(3125);
  });

  test('a timeout shorter than the pace does not hurry a turn', () => {
    expect(match(['program'], { timeout: 10 }).next().wakeAt).toBe(125);
  });

  test('a program that steers is not waited for', () => {
    const game = match(['program', 'person']);
    game.steer('right');
    game.tick();
    expect(game.next()).toMatchObject({ wakeAt: 250, waitingFor: [] });
  });

  test('a program that leaves is waited for no longer', () => {
    const game = match(['program']);
    game.reseat(['away program'], 700);
    expect(game.next().wakeAt).toBe(700);
  });
});

describe('after a death', () => {
  function afterDeath(holder) {
    const game = match([holder], { maze: DEADLY });
    game.steer('right');
    game.move('left', 'ghost1');
    game.tick();
    return game;
  }

  test.each([
    ['person', 12],
    ['program', 1],
  ])('a match with a %s waits %i paces', (holder, paces) => {
    expect(afterDeath(holder).next().wakeAt).toBe(125 + paces * 125);
  });

  test('old wishes are gone, and new ones count', () => {
    expect(afterDeath('person').tick()[0]).toMatchObject({ col: 1, direction: 'none' });
    const game = afterDeath('person');
    game.steer('right');
    expect(game.tick()[0].col).toBe(2);
  });
});

test.each(['lab', 'arcade'])('in %s, a ghost in the corner of the house that is steered up finds the door', (rules) => {
  const game = match(['person', 'person'], { rules, maze: 'classic', ghosts: 1 });
  game.steer('up', 'ghost1');
  const visited = Array.from({ length: 12 }, () => game.tick()[1]).map(({ row, col }) => `${row},${col}`);
  expect([...new Set(['10,9', ...visited])]).toEqual(['10,9', '10,10', '10,11', '9,11', '8,11']);
});

test.each(['lab', 'arcade'])('in %s, ghosts 1 and 2 that are steered up together both reach the door', (rules) => {
  const game = match(Array(3).fill('person'), { rules, maze: 'classic', ghosts: 2 });
  for (const ghost of ['ghost1', 'ghost2']) game.steer('up', ghost);
  const atDoor = Array.from({ length: 40 }, () => game.tick())
    .flat()
    .filter(({ row, col }) => row === 9 && col === 11);
  expect(new Set(atDoor.map(({ seat }) => seat))).toEqual(new Set(['ghost1', 'ghost2']));
});

describe('a change of holder', () => {
  test("drops the stand-in's move", () => {
    const game = match(['away person']);
    game.move('right');
    game.reseat(['person']);
    expect(game.tick()[0].col).toBe(1);
  });

  test("drops the wish of someone who goes away, and nobody else's", () => {
    const game = match(['person', 'person']);
    game.steer('right');
    game.steer('down', 'ghost1');
    game.reseat(['away person', 'person']);
    expect(game.tick()).toMatchObject([{ col: 1 }, { row: 2 }]);
  });
});

test('a match that is over waits for nothing and takes no input', () => {
  const game = match(['person'], { maxTurns: 1 });
  game.tick();
  expect(game.next()).toEqual({ waitingFor: [], realTime: true });
  expect(() => game.steer('up')).toThrow('No match');
  expect(pacman.tick(game.state(), 999)).toBe(game.state());
});
