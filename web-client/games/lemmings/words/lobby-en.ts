import { levelWords } from './levels-en.ts';

const titles = Object.fromEntries(Object.entries(levelWords).map(([id, { title }]) => [id, title]));
const rules = { colony: 'Colony', rescue: 'Rescue', editor: 'Editor' };

export const lobbyWords = {
  ruleSet: 'Rules',
  rules,
  how: {
    colony: 'Share one cave: add lemmings, play turns, and build or remove walls to lead them to an exit.',
    rescue: 'Lemmings walk on, whatever is ahead. Pick a skill and tap one to get enough of them home in time.',
    editor: 'Paint a map together and try it on the spot. The room keeps it, and you can save it as a file.',
  },
  untitled: 'Your own map',
  blank: 'A new map',
  size: (cols: number, rows: number) => `${cols} × ${rows}`,
  goalOf: (goal: number, lemmings: number) => `Save ${goal} of ${lemmings}`,
  time: (minutes: number, seconds: number) => `${minutes}:${String(seconds).padStart(2, '0')}`,
  levels: 'Levels',
  level: (number: number, title: string) => `Level ${number}: ${title}`,
  solvedLevel: (number: number, title: string) => `Level ${number}: ${title}, solved`,
  options: {
    rules: { label: 'Rules', values: rules },
    map: {
      label: 'Map',
      values: { auto: 'Choose for us', painted: 'Painted in this room', blank: 'A new map', ...titles },
    },
    goal: { label: 'Lemmings to save' },
    crew: { label: 'Crew: deal the skills out' },
  },
};
