import { notices } from '../../../shared/drawings/notices.ts';

export const drawingMessages = {
  reading: 'Reading the file…',
  unreadable: 'That file could not be read. Save it as .txt or .csv, or paste its text.',
  tooLarge: (kibibytes: number): string => `That is too large: the limit is ${kibibytes} KiB.`,
  notices,
  readDots: 'Read the dots as pellets',
  legend: {
    title: 'What do these characters stand for?',
    standsFor: (character: string): string => `${character} stands for`,
    where: (count: number, line: number): string =>
      count === 1 ? `on line ${line}` : `${count} times, from line ${line}`,
    empty: 'Empty',
    stillWrong: 'With these answers:',
    discard: 'Leave it',
    use: 'Use it like this',
  },
};
