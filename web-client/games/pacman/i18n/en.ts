import type { SeatId } from '../../../../shared/game.ts';
import { directions } from '../../../kit/i18n/en.ts';

type Total = { readonly score: number; readonly turn: number };

const ghostNumber = (seat: SeatId): string => seat.replace('ghost', '');
const figure = (value: number): string => value.toLocaleString('en');

export const messages = {
  blurb: 'Pacman clears the maze, and the ghosts give chase.',
  keys: (sets: string): string => `Keys: ${sets}.`,
  touch: 'Swipe, or tap the pad.',
  seat: (seat: SeatId): string =>
    seat === 'pacman' ? 'Pacman' : seat.replace('ghost', 'Ghost ').replace('player', 'Player '),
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
    ace: 'Ace',
  },
  options: {
    rules: { label: 'Rules', values: { lab: 'Lab', arcade: 'Arcade', versus: 'Versus' } },
    maze: {
      label: 'Maze',
      values: {
        classic: 'Classic',
        garden: 'Garden',
        crossroads: 'Crossroads',
        warren: 'Warren',
        citadel: 'Citadel',
        harbour: 'Harbour',
      },
    },
    ghosts: { label: 'Ghosts' },
    target: { label: 'Points to win' },
    side: { label: 'Side', values: { ghosts: 'Ghosts' } },
    pace: { label: 'Time for a step (ms)' },
    maxTurns: { label: 'Turn limit' },
    timeout: { label: 'Time for a program’s move (ms)' },
  },

  feats: {
    escape: {
      title: 'Closest escape',
      detail: (steps: number): string =>
        steps === 1 ? 'A ghost was one step away' : `A ghost was ${steps} steps away`,
    },
    feast: { title: 'Biggest feast', detail: (ghosts: number): string => `${ghosts} ghosts on one power pellet` },
    ambush: {
      title: 'Best ambush',
      detail: (ghosts: number): string =>
        ghosts === 1 ? 'Caught Pacman with no help' : `Caught Pacman as ${ghosts} ghosts closed in`,
    },
    'photo-finish': { title: 'Photo finish', detail: (lead: number): string => `Won by ${figure(lead)} points` },
  },

  board: 'The maze',
  score: 'Score',
  lives: 'Lives',
  power: 'Power',
  ready: 'Ready!',
  you: 'You',
  youAre: (seat: SeatId): string => (seat === 'pacman' ? 'You are Pacman' : `You are Ghost ${ghostNumber(seat)}`),
  watching: 'You are watching',
  watchingFog: 'You see only what the ghosts see',
  goals: {
    pacman: { usual: 'Eat every pellet.', powered: 'Eat the ghosts!' },
    ghost: { usual: 'Catch Pacman.', powered: 'Run away!' },
  },
  arrows: 'Arrows',
  changeKeys: 'Change keys',
  directions,
  swipe: 'Or swipe anywhere',

  headlines: { pacman: 'Pacman wins!', ghosts: 'The ghosts win!', unfinished: 'Out of time' },
  details: {
    pacman: ({ score }: Total): string => `The maze is clear, for ${figure(score)} points.`,
    ghosts: ({ score }: Total): string => `Pacman ran out of lives with ${figure(score)} points.`,
    unfinished: ({ score, turn }: Total): string => `Pacman had ${figure(score)} points after turn ${figure(turn)}.`,
  },

  howTo: {
    lab: 'Pacman has three lives to eat every pellet. After a big one, it can eat ghosts too.',
    arcade: 'Clear one maze after another, each faster than the last. Fruit is a bonus, and 10,000 points earn a life.',
    versus:
      'Catch Pacman and you become Pacman. Ghosts see only what their lanterns light. The first to the target wins.',
  },
  swipeOnly: 'Swipe to steer',
  hidePad: 'Hide the pad',
  showPad: 'Show the pad',
  controllerOnly: 'Controller only',
  level: 'Level',
  arcadeGoal: 'Clear as many levels as you can.',
  versusGoals: { pacman: 'Eat pellets, and keep away from the ghosts.', ghost: 'Catch Pacman to become Pacman.' },
  eaten: 'Eaten! You will be back in a moment.',
  inLine: (place: number): string => `Your place in the queue: ${place}`,
  roles: { pacman: 'Pacman', ghost: 'a ghost', waiting: 'in the queue' },
  yourRole: { pacman: 'You are Pacman', ghost: 'You are a ghost', waiting: 'You are in the queue' },
  newRole: { pacman: 'You are Pacman now!', ghost: 'You are a ghost now!', waiting: 'Take a breather!' },
  firstTo: (target: number): string => `First to ${figure(target)}`,
  raceWon: (name: string): string => `${name} wins!`,
  gameOver: 'Game over',
  reached: ({ score, level }: { readonly score: number; readonly level: number }): string =>
    `Pacman reached level ${level}, with ${figure(score)} points.`,
};
