import { expect, test } from 'vitest';
import { resultsMessages as english } from '../../../web-client/results/i18n/en.ts';
import { resultsCsv } from '../../../web-client/results/results-csv.ts';

const row = (name, points, more = {}) => ({ name, points, byGame: {}, matches: 2, wins: 0, report: {}, ...more });
const csv = (rows, locale) => resultsCsv(rows, { columns: english.columns, titles: { hangman: 'Hangman' }, locale });

test('a class has a line for each pupil, with their words', () => {
  const report = { solved: ['CASA', 'SOL'], missed: ['MAR'] };
  const rows = [
    row('Brave Otter', 12, { typedName: 'Zoë "Z", Jr', team: 'Red', byGame: { hangman: 12 }, wins: 1, report }),
    row('Wise Owl', 12, { typedName: '=1+1', team: '007', byGame: { riddle: 12 }, report: { clues: ['a'] } }),
    row('Calm Lynx', 0),
  ];
  expect(csv(rows, 'en-GB').split('\r\n')).toEqual([
    '\uFEFF"Place","Name","Typed name","Team","Points","Hangman","riddle","Matches","Wins","Number solved","Number missed","Words solved","Words missed","clues"',
    '1,"Brave Otter","Zoë ""Z"", Jr","Red",12,12,,2,1,2,1,"CASA, SOL","MAR",',
    `1,"Wise Owl","'=1+1","'007",12,,12,2,0,0,0,,,"a"`,
    '3,"Calm Lynx",,,0,,,2,0,0,0,,,',
    '',
  ]);
});

test.each([
  ['en-US', '1,"Ann",2.5,2,0'],
  ['es-MX', '1,"Ann",2.5,2,0'],
  ['es-ES', '1;"Ann";"2,5";2;0'],
  ['fr', '1;"Ann";"2,5";2;0'],
  ['ru-RU', '1;"Ann";"2,5";2;0'],
  ['de-CH', '1;"Ann";2.5;2;0'],
])('in %s a line is %s', (locale, line) => {
  expect(csv([row('Ann', 2.5)], locale).split('\r\n')[1]).toBe(line);
});
