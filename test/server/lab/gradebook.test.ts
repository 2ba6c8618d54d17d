import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { gradebookOf } from '../../../server/lab/grades/gradebook.ts';
import { gradebookCsv, gradebookWorkbook } from '../../../server/lab/grades/gradebook-files.ts';
import { lantern } from '../../support/cli.ts';
import { labWith } from '../../support/lab.ts';

const CLASS = `
entrants:
  - { name: east, command: echo R }
  - { name: still, command: echo N }
  - { name: mute, command: echo X }
  - { name: lost, command: ./absent }
  - { bot: random }
mazes: maze.txt
max-turns: 5
timeout: 10000
seeds: 2
grades: { expert: 20 }
`;

test('a class is graded against bots that are not ranked, and another scale plays nothing again', async () => {
  const lab = labWith({ 'class.yaml': CLASS });
  const run = (...flags) => lantern(['tournament', 'class.yaml', ...flags], '', lab.path());
  const sheets = async () =>
    (await readExcelFile(readFileSync(lab.path('class-results/gradebook.xlsx')))).map(({ data }) => data);
  const { stdout } = await run();
  const [grades, scale] = await sheets();
  expect(grades).toEqual([
    ['name', 'id', 'plays', 'status', 'grade', 'mean', 'late', 'bad', 'note', 'maze.txt, seed 1', 'maze.txt, seed 2'],
    ['east', null, 'pacman', 'played', 20, 50, 0, 0, null, 50, 50],
    [
      'lost',
      null,
      'pacman',
      'could not play',
      null,
      null,
      null,
      null,
      expect.stringContaining('not found'),
      null,
      null,
    ],
    ['mute', null, 'pacman', 'never answered', 0, 0, 0, 10, expect.stringContaining('"X"'), 0, 0],
    ['still', null, 'pacman', 'played', 0, 0, 0, 0, null, 0, 0],
  ]);
  expect(scale.at(-1)).toEqual(['expert', 50, 20]);
  expect(stdout + lab.read('class-results/results.html') + lab.read('class-results/matches.jsonl')).not.toContain(
    'expert',
  );

  const { stderr } = await run('--grades', '0=1,random=2,expert=7.5');
  expect(stderr).not.toMatch(/Playing|Grading/);
  expect(lab.read('class-results/gradebook.csv').split('\r\n')[1]).toBe(
    '"east","","pacman","played",7.5,50,0,0,"",50,50',
  );
});

test('names and ids stay text, and never become a formula', async () => {
  const pupils = [
    { name: '=1+1', id: '007' },
    { name: 'Zoé <b> & "Боря"', id: '12345' },
    { name: 'Zoé <b> & "Боря"', id: '12345678901234567890' },
  ];
  const entrants = pupils.map((pupil, index) => ({
    name: `entrant ${index}`,
    side: 'pacman',
    pupil,
    failure: '@empty',
  }));
  const rows = gradebookOf(entrants, [], []);
  const workbook = await gradebookWorkbook(rows, []);
  const [{ data }] = await readExcelFile(workbook);
  expect(data.slice(1).map(([name, id]) => ({ name, id }))).toEqual(pupils);
  expect(strFromU8(unzipSync(workbook)['xl/worksheets/sheet1.xml'])).not.toMatch(/<f[ >]/);
  expect(gradebookCsv(rows).split('\r\n').slice(1, 3)).toEqual([
    `"'=1+1","'007","pacman","could not play",,,,,"'@empty"`,
    `"Zoé <b> & ""Боря""","12345","pacman","could not play",,,,,"'@empty"`,
  ]);
});

test('an entrant that is named after a Moodle folder gets the pupil’s name and id', () => {
  const entrant = { name: 'Ada Lovelace_12345_assignsubmission_file', side: 'pacman', failure: 'empty' };
  expect(gradebookOf([entrant], [], [])).toMatchObject([{ name: 'Ada Lovelace', id: '12345' }]);
});
