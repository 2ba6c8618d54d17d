import type { SeatId } from '../../../../shared/game.ts';
import { refusals } from '../../../../shared/games/pacman/refusals.ts';
import type { Cell } from '../../../../shared/games/pacman/view.ts';

type Total = { readonly score: number; readonly turn: number };

const ghostNumber = (seat: SeatId): string => seat.replace('ghost', '');
const figure = (value: number): string => value.toLocaleString('en');

export const words = {
  blurb: 'One of you clears the maze. The rest are the ghosts.',
  brief: { keys: 'Steer with the arrows, WASD or IJKL.', touch: 'Swipe, or tap the pad.' },
  seat: (seat: SeatId): string => (seat === 'pacman' ? 'Pacman' : `Ghost ${ghostNumber(seat)}`),
  bots: {
    random: 'Random',
    'smart-random': 'Wanderer',
    chaser: 'Chaser',
    pack: 'Pack hunter',
    blinky: 'Blinky',
    pinky: 'Pinky',
    inky: 'Inky',
    clyde: 'Clyde',
    expert: 'Expert',
  },
  options: {
    rules: { label: 'Rules', values: { lab: 'Lab' } },
    maze: {
      label: 'Maze',
      values: { classic: 'Classic', garden: 'Garden', crossroads: 'Crossroads', warren: 'Warren' },
    },
    ghosts: { label: 'Ghosts' },
    pace: { label: 'Time for a step (ms)' },
    maxTurns: { label: 'Turn limit' },
    timeout: { label: 'Time for a program’s move (ms)' },
  },
  refusals,

  howToPlay: [
    'Pacman has three lives to eat every pellet. After a big one, it can eat ghosts too.',
    'Steer with the arrows, WASD, IJKL or a swipe. Turn early, and you take the next corner.',
  ],
  unreachable: ({ count, row, col }: Cell & { readonly count: number }): string =>
    count === 1
      ? `Pacman cannot win: the ringed pellet (row ${row + 1}, column ${col + 1}) is out of reach.`
      : `Pacman cannot win: ${figure(count)} pellets are out of reach. The first is ringed (row ${row + 1}, column ${col + 1}).`,

  board: 'The maze',
  score: 'Score',
  lives: 'Lives',
  power: 'Power',
  ready: 'Ready!',
  you: 'You',
  youAre: (seat: SeatId): string => (seat === 'pacman' ? 'You are Pacman' : `You are Ghost ${ghostNumber(seat)}`),
  watching: 'You are watching',
  goals: {
    pacman: { usual: 'Eat every pellet.', powered: 'Eat the ghosts!' },
    ghost: { usual: 'Catch Pacman.', powered: 'Run away!' },
  },
  keySets: { arrows: 'Arrows', wasd: 'WASD', ijkl: 'IJKL' },
  /** Up, left, down and right. */
  keyCaps: { arrows: '↑←↓→', wasd: 'WASD', ijkl: 'IJKL' },
  directions: { left: 'Left', right: 'Right', up: 'Up', down: 'Down' },
  swipe: 'Or swipe anywhere',

  headlines: { pacman: 'Pacman wins!', ghosts: 'The ghosts win!', unfinished: 'Out of time' },
  details: {
    pacman: ({ score }: Total): string => `The maze is clear, for ${figure(score)} points.`,
    ghosts: ({ score }: Total): string => `Pacman ran out of lives with ${figure(score)} points.`,
    unfinished: ({ score, turn }: Total): string => `Pacman had ${figure(score)} points after turn ${figure(turn)}.`,
  },
};
