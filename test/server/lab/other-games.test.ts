import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../../server/package-files.ts';
import { lantern } from '../../support/cli.ts';
import { labWith, node } from '../../support/lab.ts';
import { example } from '../../support/starters.ts';

test('a class is graded at Wumpus, and a pupil’s command plays the graded match again', async () => {
  const lab = labWith({
    'class/Ada_1_assignsubmission_file/hunt.mjs': readFileSync(example('wumpus/starter.mjs'), 'utf8'),
    'class/Bo_2_assignsubmission_file/bot.js': `console.log('{"type":"move","room":99}')`,
    'cup.yaml': [
      'Game: Wumpus',
      'options: { variant: castle, hints: false, sameCave: false, rooms: 20 }',
      'seeds: 4',
      'timeout: 10000',
      'entrants: [{ submissions: class }]',
    ].join('\n'),
  });
  const { code, stdout, stderr } = await lantern(['tournament', 'cup.yaml'], '', lab.path());
  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(/^Programs, by mean score\n.*\n +1 +Ada.*\n +2 +Bo.* 0\/4 +0 +40\n.*Bo.*which was refused/s);
  expect(stderr).toMatch(/tracker's mean of [\d.]+ is 10/);
  const [, ada, bo] = lab.read('cup-results/gradebook.csv').split('\r\n');
  expect(bo).toMatch(/^"Bo","2","player","never answered",0,/);

  const folder = `cup-results/feedback/${readdirSync(lab.path('cup-results/feedback'))[0]}`;
  const commands = [...lab.read(`${folder}/index.html`).matchAll(/>(?:npx \S+ )?lantern (simulate .*?)</g)];
  const scores = commands.map(([, words]) => {
    const line = words.replaceAll('&#39;', "'").replaceAll('&quot;', '"');
    const main = node(`"${packageFile('dist', 'server', 'cli', 'main.js')}"`);
    return JSON.parse(execSync(`${main} ${line} --json`, { cwd: lab.path(`${folder}/program`) })).standings[0].score;
  });
  expect(scores).toEqual(ada.split(',').slice(-4).map(Number));
  expect(Math.max(...scores)).toBeGreaterThan(0);
  const [replay] = readdirSync(lab.path(`${folder}/replays`));
  expect((await lantern(['check', lab.path(`${folder}/replays/${replay}`)])).code).toBe(0);
});

test.each([
  ['game: chess', /there is no game "chess".*one of pacman, wumpus/],
  ['game: hangman\noptions: { colour: red }', /options: .*There are: mode/],
  ['game: wumpus\nghosts: 2', /ghosts are Pacman’s/],
  ['game: wumpus', /no built-in bot named "expert" plays wumpus. These do: tracker/],
  ['grades: { tracker: 10 }', /no built-in bot named "tracker" plays pacman/],
  ['options: { rules: arcade }', /only by the lab rules/],
])('%j is refused', async (keys, cause) => {
  const lab = labWith({ 'cup.yaml': `entrants: [{ bot: expert }]\n${keys}` });
  expect(await lantern(['tournament', lab.path('cup.yaml')])).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

test('Pacman takes its maze and ghosts as options', async () => {
  const lab = labWith({ 'cup.yaml': 'entrants: [{ bot: expert }]\nseeds: 1\noptions: { maze: maze.txt, ghosts: 1 }' });
  expect((await lantern(['tournament', lab.path('cup.yaml')])).stdout).toMatch(/1 +expert +50\.0/);
});
