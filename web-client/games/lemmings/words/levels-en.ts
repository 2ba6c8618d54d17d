import { expeditionWords } from './expeditions-en.ts';
import { lessonWords } from './lessons-en.ts';

/** For each built-in level and colony map, by its id. */
export const levelWords = {
  burrow: { title: 'The burrow', idea: 'One winding way down. Add lemmings and watch them find it.' },
  hourglass: {
    title: 'The hourglass',
    idea: 'Everyone must squeeze through the middle, and crowds turn each other round.',
  },
  sieve: { title: 'The sieve', idea: 'The floors are full of holes. Mend them, or nobody gets home.' },
  ...lessonWords,
  ...expeditionWords,
};
