import type { SeatId } from '../../../../shared/game.ts';
import { refusals } from '../../../../shared/games/hangman/refusals.ts';

export const count = (number: number): string => number.toLocaleString('en');
export const wordCount = (number: number): string => (number === 1 ? '1 word' : `${count(number)} words`);

export const messages = {
  rankedBy: 'By words solved, then by time',
  blurb: 'Find the word, a letter at a time, before the figure is drawn.',
  brief: {
    goals: {
      together: 'Take turns to guess the word, before six misses.',
      race: 'Guess the word before the others do. Six misses and you are out.',
      sprint: 'Guess each word fast, with few misses. They get harder.',
      setter: 'Guess each other’s words, and set one that nobody gets.',
    },
    keys: 'Type a letter.',
    touch: 'Tap a letter.',
  },
  seat: (seat: SeatId): string => `Player ${seat.replace('player', '')}`,
  bots: { normal: 'Bookworm', easy: 'Beginner' },
  options: {
    mode: { label: 'Mode', values: { together: 'Together', race: 'Race', sprint: 'Sprint', setter: 'Set a word' } },
    language: {
      label: 'Language of the words',
      values: { en: 'English', es: 'Español', ca: 'Català', fr: 'Français', pt: 'Português', ru: 'Русский' },
    },
    category: {
      label: 'Category',
      values: {
        all: 'All',
        animals: 'Animals',
        food: 'Food',
        home: 'Home',
        nature: 'Nature',
        school: 'School',
        sports: 'Sports and games',
        body: 'The body',
        clothes: 'Clothes',
        travel: 'Travel',
        arts: 'Music and art',
        jobs: 'Jobs',
        tales: 'Fairy tales',
        science: 'Science',
        town: 'Town',
      },
    },
    rounds: { label: 'Words in a match' },
    seconds: { label: 'Seconds for a turn' },
  },
  refusals,
  feats: {
    'last-chance': { title: 'Last chance', detail: (): string => 'Solved with no misses to spare' },
    'bold-guess': {
      title: 'Boldest guess',
      detail: (hidden: number): string => `Guessed the word with ${hidden} letters hidden`,
    },
    quickest: {
      title: 'Quickest word',
      detail: (seconds: number): string => `Solved in ${seconds.toLocaleString('en')} s`,
    },
    stumper: { title: 'Stumper', detail: (letters: number): string => `Nobody found a word of ${letters} letters` },
  },
  finalScores: 'Final scores',
  lastWord: (word: string): string => `The last word was ${word}.`,

  round: (round: number, rounds: number): string => `Word ${round} of ${rounds}`,
  seconds: (seconds: number): string => `${seconds} s`,
  clue: (clue: string): string => `Clue: ${clue}`,
  difficulty: (level: number, hardest: number): string => `Difficulty ${level} of ${hardest}`,
  status: {
    youSet: 'Think of a word',
    setting: (name: string): string => `${name} is thinking of a word`,
    yourTurn: 'Your turn: pick a letter',
    turn: (name: string): string => `It is ${name}’s turn`,
    race: 'Race! Pick your letters',
    scored: (points: number): string => `Solved! +${points}`,
    watchingRace: 'The race is on',
    finished: 'You have it! Others are still racing',
    out: 'No misses left. Others are still racing',
    solved: 'Found it!',
    hanged: 'Not this time',
    covered: 'The words stay hidden until every table has finished',
    raceOver: 'The race is over',
  },
  right: (name: string, guess: string): string => `${name} tried ${guess}: yes!`,
  wrong: (name: string, guess: string): string => `${name} tried ${guess}: no.`,
  setBy: (name: string): string => `Set by ${name}`,

  mask: {
    blank: 'blank',
    space: 'space',
    spelt: (characters: readonly string[]): string => `The word: ${characters.join(', ')}.`,
    told: (word: string): string => `The word was ${word}.`,
  },
  figure: {
    drawn: (parts: number, all: number): string => `Parts of the figure drawn: ${parts} of ${all}.`,
    solved: 'The figure is free, and cheers.',
    hanged: 'The trapdoor opens, and the figure says “Bye”.',
    says: { solved: 'Hooray!', hanged: 'Bye' },
  },
  letters: {
    title: 'Letters',
    hit: (letter: string): string => `${letter}: in the word`,
    miss: (letter: string): string => `${letter}: not in the word`,
    misses: 'Misses',
    left: (misses: number): string => (misses === 1 ? '1 miss left' : `${misses} misses left`),
    type: 'Type a letter',
  },
  guess: { field: 'The whole word', send: 'Guess the word' },
  secret: {
    field: 'Your secret word',
    show: 'Show',
    send: 'Set the word',
    draw: 'Choose for me',
  },
  players: {
    title: 'Players',
    away: 'away',
    you: 'You',
    gained: (points: number): string => `+${points}`,
    found: (found: number, letters: number): string => `${found} of ${letters} letters found`,
    callouts: {
      'just-solved': 'Just solved it!',
      solved: 'Solved',
      out: 'Out',
      'last-miss': 'Last miss!',
      close: 'Nearly there!',
    },
    place: (place: number): string => `#${place}`,
  },

  lobby: {
    how: {
      together: ['One word and one figure for all.', 'Guess in turn. Six misses lose the word.'],
      race: ['The same word, and a figure each.', 'Your letters are secret. The fastest scores most.'],
      sprint: [
        'The same word for all, with its category as a clue.',
        'Speed and few misses score, and each word is harder.',
      ],
      setter: ['Take turns to type a word for the others.', 'The setter scores for each of their misses.'],
    },
    builtIn: (number: number): string => `${wordCount(number)} to draw from.`,
    own: (number: number): string => `The host’s own list, in place of a category: ${wordCount(number)}.`,
    crowded: 'With so many players, turns come slowly. In a race, everyone guesses at once.',
    race: 'Play a race',
  },
  listNotLoaded: 'The editor for your own words did not load. Reload the page.',
};
