import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseReplay } from '../../../shared/replay/replay-file.ts';
import { lantern, MAIN } from '../../support/cli.ts';
import { labWith, node } from '../../support/lab.ts';

const MAZE = '#########\n#Pooo.H.#\n#######o#\n#########\n';
const talker = (secret, move) => `console.error('${secret}'); console.log('${move}');`;

/** Runs the tournament, and returns each pupil's folder by the first word of its name. */
async function handBack(files, entrants, more = '') {
  const plan = `entrants:\n${entrants.map((one) => `  - ${one}\n`).join('')}mazes: maze.txt\nmax-turns: 4\ntimeout: 10000\nseeds: [7]\n${more}`;
  const lab = labWith({ 'maze.txt': MAZE, 'class.yaml': plan, ...files });
  expect(await lantern(['tournament', 'class.yaml'], '', lab.path())).toMatchObject({ code: 0 });
  const folders = readdirSync(lab.path('class-results/feedback')).map((name) => {
    const folder = `class-results/feedback/${name}`;
    const read = (file) => lab.read(`${folder}/${file}`);
    const all = readdirSync(lab.path(folder), { recursive: true }).filter((file) =>
      statSync(lab.path(`${folder}/${file}`)).isFile(),
    );
    return [
      name.split('-')[0],
      { path: lab.path(folder), read, page: read('index.html'), everything: all.map(read).join() },
    ];
  });
  return Object.fromEntries(folders);
}

test('a pupil’s folder has their grade, lost lives and faults, and a command that plays the match again', async () => {
  const { Ada, Boris, Carla } = await handBack(
    { 'boris/bot.cjs': talker('<b>oops</b>', 'X') },
    [
      '{ name: ../Ada, command: echo R }',
      `{ name: Boris, folder: boris, command: '${node('bot.cjs')}' }`,
      '{ name: Carla, command: ./absent }',
    ],
    'ghosts: [chaser]',
  );
  expect(Ada.page).toMatch(/Grade \d.*In turn 3, ghost1 caught Pacman at row 1/s);
  expect(Ada.everything).not.toMatch(/Boris|Carla|oops/);
  expect(Boris.page).toMatch(/4 bad answers.*&lt;b&gt;oops/s);
  expect(Carla.page).toMatch(/could not play.*was not found/s);
  for (const link of Ada.page.match(/(?<=href=")[^"]+/g)) expect(Ada.read(link)).not.toBe('');

  const words = /class="command">.*?lantern ([^<]+)/.exec(Ada.page)[1].replaceAll('&#39;', '"');
  const { score, turns, lives } = JSON.parse(
    execSync(`${node(`"${MAIN}"`)} ${words} --json`, { cwd: Ada.path, encoding: 'utf8' }),
  );
  expect(Ada.page).toContain(`Score ${score}, turns ${turns}, lives left ${lives}.`);
});

test('an opponent’s name, command and standard error stay out of a pupil’s folder', async () => {
  const { Ada, Boris } = await handBack(
    { 'ada/ada.cjs': talker('ada thinks', 'R'), 'boris/boris.cjs': talker('boris thinks', 'X') },
    [
      `{ name: Ada, folder: ada, command: '${node('ada.cjs')}' }`,
      `{ name: Boris, plays: ghost, folder: boris, command: '${node('boris.cjs')}' }`,
    ],
    'ghosts: 1\ngrades: expert=10',
  );
  expect(Ada.everything).not.toMatch(/boris/i);
  expect(Boris.everything).not.toMatch(/\bada\b/i);
  expect(Ada.read('replays/match1-seed7.json')).toContain('ada thinks');
  expect(Ada.page).toContain('-f 1 OPPONENT');
  expect(
    parseReplay(Ada.read('replays/match1-seed7.json'))
      .standings.map(({ name }) => name)
      .sort(),
  ).toEqual(['Ada', 'opponent 1']);
});

test('a submission is handed back with its program, where its command works, under the pupil’s name and id', async () => {
  const { Ada } = await handBack(
    { 'export/Ada_12345_assignsubmission_file/bot (1).js': `console.log('R')` },
    ['{ submissions: export, persistent: false }'],
    'ghosts: 0\ngrades: expert=10',
  );
  expect(Ada.path).toMatch(/Ada-12345-\w{8}$/);
  expect(Ada.page).toContain('-l ../maze1.txt');
  expect(Ada.read('program/bot (1).js')).toBe(`console.log('R')`);
});
