/** What a reader tells of its own decisions. Lines count from 1, in the original file. */
import { refuser } from '../refusal.ts';

type Quoted = { line: number; text: string };

export const notices = {
  title: ({ line, text }: Quoted) => `Line ${line}, "${text}", was taken for a title.`,
  skipped: ({ line, text }: Quoted) => `Line ${line}, "${text}", is not a row or a setting, and was left out.`,
  'more-skipped': ({ count, line }: { count: number; line: number }) =>
    `More lines were left out in the same way (${count}), up to line ${line}.`,
  indented: (): string =>
    'The spaces that begin every row were taken for indentation. Write dots if they are empty cells.',
  sheet: ({ name }: { name: string }) => `Only the first sheet, "${name}", was read.`,
  dots: ({ count }: { count: number }) => `The dots (${count}) were read as empty floor, but may be meant as pellets.`,
};

export const notice = refuser(notices);
