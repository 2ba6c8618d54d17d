import { levelWords } from './levels-en.ts';

const titles = Object.fromEntries(Object.entries(levelWords).map(([id, { title }]) => [id, title]));
const rules = { colony: 'Colony', rescue: 'Rescue', editor: 'Editor' };

export const lobbyWords = {
  ruleSet: 'Rules',
  rules,
  how: {
    colony: 'Add lemmings to one shared cave, play turns, and move walls to lead them out.',
    rescue: 'Pick a skill and tap a lemming. Get enough of them home before time runs out.',
    editor: 'Paint a map together and try it on the spot. Save it as a file to keep it.',
  },
  replaces: 'Painting this map will replace the one that you painted before.',
  keepPainted: 'Go on with our map',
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
      values: { auto: 'Automatic', painted: 'Our painted map', blank: 'A new map', ...titles },
    },
    goal: { label: 'Lemmings to save' },
    crew: { label: 'Crew: deal the skills out' },
  },
};
