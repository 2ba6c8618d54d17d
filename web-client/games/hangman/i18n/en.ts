import type { SeatId } from '../../../../shared/game.ts';
import { refusals } from '../../../../shared/games/hangman/refusals.ts';

const count = (number: number): string => number.toLocaleString('en');
const wordCount = (number: number): string => (number === 1 ? '1 word' : `${count(number)} words`);

export const messages = {
  rankedBy: 'By words solved, then by time',
  blurb: 'Find the word, a letter at a time, before the figure is drawn.',
  brief: {
    goals: {
      together: 'Take turns to guess the word, before six misses.',
      race: 'Guess the word before the others do. Six misses and you are out.',
      setter: 'Guess each other’s words, and set one that nobody gets.',
    },
    keys: 'Type a letter.',
    touch: 'Tap a letter.',
  },
  seat: (seat: SeatId): string => `Player ${seat.replace('player', '')}`,
  bots: { normal: 'Bookworm', easy: 'Beginner' },
  options: {
    mode: { label: 'Mode', values: { together: 'Together', race: 'Race', setter: 'Set a word' } },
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
        town: 'Town',
      },
    },
    rounds: { label: 'Words in a match' },
    seconds: { label: 'Seconds for a turn' },
  },
  refusals,
  finalScores: 'Final scores',
  lastWord: (word: string): string => `The last word was ${word}.`,

  round: (round: number, rounds: number): string => `Word ${round} of ${rounds}`,
  seconds: (seconds: number): string => `${seconds} s`,
  status: {
    youSet: 'Think of a word',
    setting: (name: string): string => `${name} is thinking of a word`,
    yourTurn: 'Your turn: pick a letter',
    turn: (name: string): string => `It is ${name}’s turn`,
    race: 'Race! Pick your letters',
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
    place: (place: number): string => `#${place}`,
  },

  lobby: {
    how: {
      together: ['One word and one figure for all.', 'Guess in turn. Six misses lose the word.'],
      race: ['The same word, and a figure each.', 'Your letters are secret. The fastest scores most.'],
      setter: ['Take turns to type a word for the others.', 'The setter scores for each of their misses.'],
    },
    builtIn: (number: number): string => `${wordCount(number)} to draw from.`,
    own: (number: number): string => `The host’s own list, in place of a category: ${wordCount(number)}.`,
    crowded: 'With so many players, turns come slowly. In a race, everyone guesses at once.',
    race: 'Play a race',
  },
  list: {
    bring: 'Bring your own words',
    edit: 'Edit your list',
    builtIn: 'Use the built-in words',
    drop: 'Stop using your own words?',
    open: 'Open a file',
    paste: 'Paste your words, one on each line or with commas between',
    tooLarge: (limit: number): string => `That file is too large: the limit is ${limit} KiB.`,
    notLoaded: 'The editor for your own words did not load. Reload the page.',
    unreadable: 'That file could not be read. Open it again, or paste its words.',
    title: (title: string): string => `Title: \u2068${title}\u2069`,
    hint: 'Press an entry to strike it out, and again to put it back.',
    more: (number: number): string => `Show more (${count(number)} left)`,
    faults: (number: number): string => `Strike out all that cannot be played (${count(number)})`,
    use: (number: number): string => `Use ${wordCount(number)}`,
    close: 'Close',
  },
};
