import { describe, expect, test } from 'vitest';
import { newBoard } from '../../../../shared/games/pacman/lab/board.ts';
import { playTurn } from '../../../../shared/games/pacman/lab/turn.ts';
import { cellsWith, withTile } from '../../../../shared/games/pacman/maze.ts';
import { parseMaze } from '../../../../shared/games/pacman/maze-file.ts';
import { accepted } from './play.ts';

const MOVES = { L: 'left', R: 'right', U: 'up', D: 'down', N: 'none' };

/** A maze with the actors drawn on it, `C` for Pacman and a digit for each ghost. They stand on empty floor. */
function boardOf(picture, fields = {}) {
  const rows = picture.map((row) => row.replace(/[C\d]/g, '.'));
  const cells = [...'C123456'].flatMap((mark) => cellsWith(picture, mark));
  const maze = { rows, start: cellsWith(rows, 'P')[0] ?? cells[0], homes: cellsWith(rows, 'H') };
  const actors = cells.map((cell, index) => ({ seat: index ? `ghost${index}` : 'pacman', ...cell, direction: 'none' }));
  return { ...newBoard(maze, 0, 2000), actors, ...fields };
}

const draw = ({ rows, actors }) =>
  actors.reduce((drawn, actor, index) => withTile(drawn, actor, `${index || 'C'}`), rows);

/** Moves are written as one word per turn, with one letter per actor. */
const play = (board, turns) =>
  turns.split(' ').reduce(
    (before, letters) =>
      playTurn(
        before,
        [...letters].map((letter) => MOVES[letter]),
      ),
    board,
  );

function check(_, before, turns, after, expected = {}, fields = {}) {
  const board = play(boardOf(before.split(' '), fields), turns);
  expect(draw(board).join(' ')).toBe(after);
  expect(board).toMatchObject(expected);
}

const table = (rows) => test.for(rows)('%s', (row) => check(...row));

describe('Pacman', () => {
  table([
    ['moves one cell', '#C..#', 'R', '#.C.#', { turn: 2, score: 0 }],
    ['may stand still', '#C..#', 'N', '#C..#'],
    ['stays at a wall, facing it', '#C..#', 'L', '#C..#', { actors: [{ direction: 'left' }] }],
    ['stays at a door', '#CD.#', 'R', '#CD.#'],
    ['stays at a home', '#CH.#', 'R', '#CH.#'],
    ['wraps sideways', 'C.#..', 'L', '..#.C'],
    ['wraps downwards', '#.# ### #C#', 'D', '#C# ### #.#'],
    ['does not wrap into a wall', 'C...#', 'L', 'C...#'],
    ['eats a pellet for 10', '#Coo#', 'R L', '#C.o#', { score: 10, power: 0 }],
    ['eats a power pellet for 50', '#COo#', 'R L', '#C.o#', { score: 50 }],
    ['has not won while a power pellet is left', '#CoO#', 'R', '#.CO#', { result: null }],
    ['wins with the last pellet, before the ghosts move', '#Co1#', 'RL', '#.C1#', { result: 'pacman', turn: 1 }],
    ['wins with a last power pellet', '#CO#', 'R', '#.C#', { result: 'pacman', power: 40 }],
  ]);

  test('wins with the last pellet even under a ghost', () => {
    const board = boardOf(['#C1#H#'], { rows: ['#.o#H#'], pelletsLeft: 1 });
    expect(play(board, 'RN')).toMatchObject({ result: 'pacman', lives: 3, meetings: [] });
  });
});

describe('a ghost', () => {
  table([
    ['crosses doors, homes and pellets, and eats nothing', 'C#1DHo.', 'NR NR NR NR', 'C#.DHo1'],
    ['stays at a wall', 'C#1.', 'NL', 'C#1.'],
    ['does not wrap', '.C#1', 'NR', '.C#1'],
    ['does not swap with another', 'C#12#', 'NRL', 'C#12#'],
    ['follows one that moved before it', 'C#21.', 'NRR', 'C#.21'],
    ['is blocked by one that moves after it', 'C#12.', 'NRR', 'C#1.2'],
    ['loses a cell to one that moves before it', 'C#2.1', 'NLR', 'C#21.'],
    ['misses a Pacman who has moved on', '#1C.#', 'RR', '#.1C#', { lives: 3 }],
  ]);

  test('starts on the home of its number, in reading order', () => {
    const maze = accepted(parseMaze('#Po#H\nH#H#H'));
    expect(draw(newBoard(maze, 3, 10))).toEqual(['#Co#1', '2#3#H']);
  });
});

describe('a death', () => {
  const caught = (col, ghost) => ({
    lives: 2,
    turn: 2,
    meetings: [{ row: 0, col, ghost, loser: 'pacman', points: 0 }],
  });
  const standing = { direction: 'none' };

  table([
    ['comes when Pacman steps on a ghost', 'PC1.#H', 'RR', 'C...#1', caught(2, 'ghost1')],
    ['comes when a ghost steps on Pacman', 'PC.1#H', 'RL', 'C...#1', caught(2, 'ghost1')],
    ['cannot be dodged by swapping', 'PC1#H', 'RL', 'C..#1', caught(2, 'ghost1')],
    ['ends the turn, so two ghosts take one life', 'P1C2#HH', 'NRL', 'C...#12', caught(2, 'ghost1')],
    ['leaves everyone with no direction', 'PC.1#H', 'RL', 'C...#1', { actors: [standing, standing] }],
    ['leaves eaten pellets eaten', 'PCo1o#H', 'RL', 'C...o#1', { score: 10 }],
    ['is told for one turn only', 'PC1#H', 'RN NN', 'C..#1', { meetings: [], turn: 3 }],
    ['of the last life ends the match', 'PC1#H', 'RN', 'C..#1', { result: 'ghosts', lives: 0, turn: 1 }, { lives: 1 }],
  ]);
});

describe('power', () => {
  const power = { power: 9 };
  const waiting = (turns) => ' NN'.repeat(turns);

  table([
    ['is 40 after the turn of the pellet', 'COo', 'R', '.Co', { power: 40 }],
    ['frightens from that very turn', 'CO1o#H', 'RL', '.C.o#1', { score: 250, lives: 3 }],
    ['still holds 40 turns later', 'CO1o#H', `RN${waiting(39)} NL`, '.C.o#1', { score: 250, power: 0 }],
    ['is over 41 turns later', 'CO1o#H', `RN${waiting(40)} NL`, 'C..o#1', { score: 50, lives: 2 }],
    ['pays 200, 400, 800, 1600, then nothing', 'C12345#HHHHH', 'R R R R R', '.....C#12345', { score: 3000 }, power],
    ['starts again with another pellet', 'C1O2o#HH', 'R R R', '...Co#12', { score: 450, power: 39 }, power],
    ['sends a ghost home, to move no more that turn', 'C1#H.', 'RR', '.C#1.', {}, power],
    [
      'sends it to the first home with no ghost',
      'C2#1HH',
      'R',
      '.C#12H',
      {},
      { ...power, homes: cellsWith(['...HHH'], 'H') },
    ],
    ['outlasts being eaten', 'C1H', 'RN NL', '.C1', { score: 600, lives: 3 }, power],
    [
      'can take two ghosts in one turn',
      '1C2#HH',
      'NRL',
      '.C.#12',
      { meetings: [{ points: 200 }, { points: 400 }] },
      power,
    ],
  ]);

  table([
    ['skips a floor home under Pacman', '#C1..', 'R', '#.C.1', {}, { ...power, homes: cellsWith(['..H.H'], 'H') }],
    ['falls back on the first free floor', '#2C1.', 'R', '#21C.', {}, { ...power, homes: cellsWith(['.H.H.'], 'H') }],
  ]);
});

describe('the last turn', () => {
  table([
    ['ends the match unfinished', 'C..o', 'R R', '..Co', { result: 'unfinished', turn: 2 }, { maxTurns: 2 }],
    ['can still be won', 'C.o', 'R R', '..C', { result: 'pacman', turn: 2 }, { maxTurns: 2 }],
  ]);
});

test('the rows keep their identity while nothing is eaten', () => {
  const board = boardOf(['C.oo']);
  expect(play(board, 'R').rows).toBe(board.rows);
});
