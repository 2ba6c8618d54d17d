import type { SeatId } from '../../../../shared/game.ts';
import { refusals } from '../../../../shared/games/lemmings/refusals.ts';
import type { Direction } from '../../../../shared/games/lemmings/view.ts';
import { battleMessages, featMessages } from './battle/en.ts';
import { rescueLevelMessages } from './levels/en.ts';

export { battleMessages } from './battle/en.ts';
export { pickerMessages, rescueLevelMessages } from './levels/en.ts';

/** For each built-in level and colony map, by its id. */
export const levelMessages = {
  burrow: { title: 'The burrow', idea: 'One winding way down. Add lemmings and watch them find it.' },
  hourglass: {
    title: 'The hourglass',
    idea: 'Everyone must squeeze through the middle, and crowds turn each other round.',
  },
  sieve: { title: 'The sieve', idea: 'The floors are full of holes. Mend them, or nobody gets home.' },
  ...rescueLevelMessages,
};

const titles = Object.fromEntries(
  Object.entries({ ...levelMessages, ...battleMessages.maps }).map(([id, { title }]) => [id, title]),
);
const rules = { colony: 'Colony', rescue: 'Rescue', battle: battleMessages.name, editor: 'Editor' };

export const lobbyMessages = {
  ruleSet: 'Rules',
  rules,
  how: {
    battle: battleMessages.how,
    colony: 'Add lemmings to one shared cave, play turns, and move walls to lead them out.',
    rescue: 'Pick a skill and tap a lemming. Get enough of them home before time runs out.',
    editor: 'Paint a map together and try it on the spot. It is kept on each painter’s shelf.',
  },
  replaces: 'Painting this map will replace the one that you painted before.',
  keepPainted: 'Go on with our map',
  blank: 'A new map',
  size: (cols: number, rows: number) => `${cols} × ${rows}`,
  goalOf: (goal: number, lemmings: number) => `Save ${goal} of ${lemmings}`,
  time: (minutes: number, seconds: number) => `${minutes}:${String(seconds).padStart(2, '0')}`,
  options: {
    rules: { label: 'Rules', values: rules },
    map: {
      label: 'Map',
      values: { auto: 'Automatic', painted: 'Our painted map', blank: 'A new map', ...titles },
    },
    goal: { label: 'Lemmings to save' },
    crew: { label: 'Crew: deal the skills out' },
    people: { label: 'People at a table' },
    again: { label: 'The same level again' },
  },
};

export const editorMessages = {
  tools: 'Tools',
  toolNames: {
    earth: 'Earth',
    steel: 'Steel',
    water: 'Water',
    trap: 'Trap',
    exit: 'Exit',
    entrance: 'Entrance',
    empty: 'Rubber',
    move: 'Move',
  },
  advice: {
    earth: 'Drag to paint earth. Lemmings can dig through it.',
    steel: 'Drag to paint steel. Nothing digs through it.',
    water: 'Drag to paint water. Lemmings drown in it.',
    trap: 'Tap just above a floor to set a trap.',
    exit: 'Tap just above a floor to put an exit there.',
    entrance: 'Tap where the lemmings should drop in.',
    empty: 'Drag to rub out.',
    move: 'Drag to look around, then pick a brush.',
  },
  needsExit: 'The map needs an exit before you can try it. Pick Exit and tap above a floor.',
  watching: 'You are watching the map being painted.',
  size: (cells: number) => `Size ${cells}`,
  undo: 'Undo',
  try: { rescue: 'Try as a rescue', colony: 'Try as a colony' },
  save: 'Save',
  fileName: 'lemmings-map',
  done: 'Done',
  finish: {
    title: 'Finish painting?',
    replaces: 'This map will replace the one that you painted before.',
    others: 'The editor will close for everyone.',
  },
  settings: {
    button: 'Settings',
    title: 'Map settings',
    name: 'Name',
    numbers: {
      cols: 'Width',
      rows: 'Height',
      lemmings: 'Lemmings',
      goal: 'To save',
      time: 'Time (s)',
      interval: 'Every (s)',
    },
    map: 'Map',
    rescue: 'Rescue',
    stock: 'Skills in stock',
    apply: 'Apply',
  },
  open: {
    button: 'Open',
    title: 'Open a map',
    note: 'It takes the place of this map. Undo brings this one back.',
    file: 'Choose a file…',
    paste: 'Or paste a map here',
    use: 'Open this text',
    close: 'Close',
  },
};

const any = new Intl.ListFormat('en', { type: 'disjunction' });

export const messages = {
  rankedBy: 'By lemmings saved, then by time',
  blurb: 'They only walk. Dig, build and get them home together.',
  briefs: {
    battle: battleMessages.brief,
    colony: {
      goal: 'Get the lemmings to an exit, together.',
      keys: 'A adds a lemming, Space runs the colony, and W builds walls.',
      touch: 'Tap Add, and then Run. Wall reshapes the cave.',
    },
    rescue: {
      goal: 'Get enough lemmings to an exit before time runs out, together.',
      keys: 'Pick a skill with 1 to 8. Click a lemming, or choose one with X and C and press Enter. Space pauses.',
      touch: 'Tap a skill, and then a lemming. Hold the lemming to see first what it will do.',
    },
    editor: {
      goal: 'Paint a map together, and try it out.',
      keys: 'Pick a brush with 1 to 8, and drag.',
      touch: 'Tap a brush, and drag.',
    },
  },
  seat: (seat: SeatId): string => `Player ${seat.replace('player', '')}`,
  bots: { foreman: battleMessages.foreman },
  feats: featMessages,
  options: lobbyMessages.options,
  refusals,

  stage: { map: 'The map', zoomIn: 'Zoom in', zoomOut: 'Zoom out', showAll: 'See it all' },
  demoLevel: { title: 'First Steps', idea: 'A tunnel, a shaft and a stair lead home.' },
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
  facing: { either: 'Either way', left: 'Facing left', right: 'Facing right' },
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
    heldByOthers: 'Your teammates hold the skills. Point to show them where.',
    spent: 'You have no skills left. Press Fast to hurry them along, or rewind.',
    pickAnother: 'Pick a skill that you still have.',
    voting: 'Everything waits while the team votes.',
    notYours: (skill: string, names: readonly string[]): string =>
      `${skill} belongs to ${any.format(names)}. Ask them to use it.`,
    heldBy: (names: readonly string[]): string => `Ask ${any.format(names)} for that skill. Tap the map to show where.`,
    hint: 'Give the marked skill to a lemming in the ring. Pausing helps.',
    hintHeldBy: (skill: string, names: readonly string[]): string =>
      `Hint: ${any.format(names)} has ${skill}, and should give it to a lemming in the ring.`,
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
  news: {
    choosing: (name: string): string => `${name} is choosing how far to rewind.`,
    asked: {
      rewind: (name: string): string => `${name} asked to rewind.`,
      restart: (name: string): string => `${name} asked to start again.`,
      'give-up': (name: string): string => `${name} asked to give up.`,
    },
    outcomes: { passed: 'The team agreed.', failed: 'The team said no.', dropped: 'It was called off.' },
  },
  deaths: {
    splatted: (count: number): string => `Fell too far: ${count}.`,
    drowned: (count: number): string => `Drowned: ${count}.`,
    trapped: (count: number): string => `Caught in a trap: ${count}.`,
    exploded: (count: number): string => `Blew up: ${count}.`,
    'fell-out': (count: number): string => `Fell off the map: ${count}.`,
  },
  endings: {
    won: 'Rescued!',
    'given-up': 'Given up',
    'too-few': 'Too many were lost',
    'out-of-time': 'Time ran out',
    'all-blocking': 'Only blockers are left',
    colony: 'The colony is home!',
    editor: 'The map is ready',
    noExit: 'The map has no exit yet',
  },
  tally: (saved: number, goal: number): string => `${saved} saved, of the ${goal} needed.`,
  colonyTally: (saved: number, turn: number): string => `${saved} saved by turn ${turn}.`,
  mapKept: 'The room keeps it. How will you play it?',
  draftKept: 'The room keeps it. Paint an exit, and it can be played.',
  rematches: {
    next: 'Next level',
    again: 'This level again',
    rescue: 'Play as a rescue',
    colony: 'Play as a colony',
    paint: 'Keep painting',
  },
};
