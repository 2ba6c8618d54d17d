import type { SeatId } from '../../../../shared/game.ts';
import { refusals } from '../../../../shared/games/lemmings/refusals.ts';
import type { Direction } from '../../../../shared/games/lemmings/view.ts';
import { lobbyWords } from './lobby-en.ts';

export { editorWords } from './editor-en.ts';
export { expeditionWords } from './expeditions-en.ts';
export { lessonWords } from './lessons-en.ts';
export { levelWords } from './levels-en.ts';
export { lobbyWords };

const any = new Intl.ListFormat('en', { type: 'disjunction' });

export const words = {
  blurb: 'They only walk. Dig, build and get them home together.',
  briefs: {
    colony: {
      goal: 'Get the lemmings to an exit, together.',
      keys: 'A adds a lemming, Space runs the colony, and W builds walls.',
      touch: 'Tap Add, and then Run. Wall reshapes the cave.',
    },
    rescue: {
      goal: 'Get enough lemmings to an exit before time runs out, together.',
      keys: 'Pick a skill with 1 to 8, and click a lemming. Space pauses.',
      touch: 'Tap a skill, and then a lemming.',
    },
    editor: {
      goal: 'Paint a map together, and try it out.',
      keys: 'Pick a brush with 1 to 8, and drag.',
      touch: 'Tap a brush, and drag.',
    },
  },
  seat: (seat: SeatId): string => `Player ${seat.replace('player', '')}`,
  bots: {},
  options: lobbyWords.options,
  refusals,

  stage: { map: 'The map', zoomIn: 'Zoom in', zoomOut: 'Zoom out', showAll: 'See it all' },
  untitled: 'Our own map',
  stats: { saved: 'Saved', out: 'Out', lost: 'Lost', time: 'Time', turn: 'Turn', inPlay: 'In play' },
  paused: 'Paused',
  seconds: (seconds: number): string => `${seconds} s`,

  skillBar: 'Skills',
  skills: {
    climber: { name: 'Climber', prompt: 'Tap a lemming: it will climb every wall from now on.' },
    floater: { name: 'Floater', prompt: 'Tap a lemming: its umbrella will save it from any fall.' },
    bomber: { name: 'Bomber', prompt: 'Tap a lemming: in three seconds it blows a hole, and is lost.' },
    blocker: { name: 'Blocker', prompt: 'Tap a lemming: it stands still and turns the others round.' },
    builder: { name: 'Builder', prompt: 'Tap a lemming: it lays five steps, up and ahead.' },
    basher: { name: 'Basher', prompt: 'Tap a lemming: it tunnels through the next earth wall it meets.' },
    miner: { name: 'Miner', prompt: 'Tap a lemming: it tunnels down at a slant.' },
    digger: { name: 'Digger', prompt: 'Tap a lemming: it digs straight down.' },
  },
  hintLabel: (skill: string, direction?: Direction): string =>
    direction ? (direction === 1 ? `${skill} →` : `← ${skill}`) : skill,

  controls: {
    run: 'Run',
    pause: 'Pause',
    step: 'Step',
    fast: 'Fast',
    rewind: 'Rewind',
    restart: 'Restart',
    giveUp: 'Give up',
    hint: 'Hint',
    ping: 'Ping',
    add: 'Add',
    wall: 'Wall',
  },
  keyCaps: { space: 'Space' },
  release: { label: 'Release', less: 'Release more slowly', more: 'Release faster' },
  speed: { label: 'Speed', less: 'Slower', more: 'Faster' },
  every: (seconds: number): string => `${seconds} s`,
  perSecond: (turns: number): string => `${turns}/s`,
  backToPainting: 'Back to painting',
  cancel: 'Cancel',

  prompts: {
    watching: 'You are watching. Tap the map to point something out.',
    ping: 'Tap the map to point something out to everyone.',
    spent: 'You have no skills left. Press Fast to hurry them along, or rewind.',
    pickAnother: 'Pick a skill that you still have.',
    voting: 'Everything waits while the team votes.',
    heldBy: (names: readonly string[]): string => `Ask ${any.format(names)} for that skill. Tap the map to show where.`,
    hint: 'Give the marked skill to a lemming in the ring. Pausing helps.',
    hintFacing: 'Give the marked skill to a lemming in the ring that faces the arrow’s way.',
    wall: 'Tap an empty cell to build a wall, or a wall to remove it.',
    add: 'Add a lemming, then step a turn or let it run.',
    step: 'Step a turn or let it run. Add more whenever the hatch is free.',
    running: 'Keep adding lemmings, and use walls to steer them to the exit.',
  },

  rewinds: {
    title: 'How far back?',
    ago: (seconds: number): string => `${seconds} s ago`,
    start: 'The start',
  },
  confirm: { restart: 'Start this level again?', 'give-up': 'Give this level up?' },
  vote: {
    rewind: (name: string, seconds: number): string => `${name} wants to go back ${seconds} s.`,
    restart: (name: string): string => `${name} wants to start again.`,
    'give-up': (name: string): string => `${name} wants to give up.`,
    someone: 'Someone',
    yes: 'Yes',
    no: 'No',
  },
  endings: {
    won: 'Rescued!',
    'given-up': 'Given up',
    'too-few': 'Too many were lost',
    'out-of-time': 'Time ran out',
    'all-blocking': 'Only blockers are left',
    colony: 'The colony is home!',
    editor: 'The map is ready',
  },
  tally: (saved: number, goal: number): string => `${saved} saved, of the ${goal} needed.`,
  colonyTally: (saved: number, turn: number): string => `${saved} saved by turn ${turn}.`,
  mapKept: 'The room keeps it. How will you play it?',
  rematches: {
    next: 'Next level',
    again: 'This level again',
    rescue: 'Play as a rescue',
    colony: 'Play as a colony',
    paint: 'Keep painting',
  },
};
