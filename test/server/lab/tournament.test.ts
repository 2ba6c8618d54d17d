import { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { parseReplay } from '../../../shared/replay/replay-file.ts';
import { lantern, startLantern } from '../../support/cli.ts';
import { isRunning, labWith, node } from '../../support/lab.ts';

const plan = (entrants, more = 'seeds: 3') => `entrants:\n${entrants}\nmazes: maze.txt\nmax-turns: 5\n${more}\n`;
const run = (lab, ...flags) => lantern(['tournament', 'class.yaml', ...flags], '', lab.path());
const rows = (stdout) =>
  stdout
    .split('\n')
    .filter((line) => /^ *[\d-]+ {2}/.test(line))
    .map((line) => line.trim().split(/ {2,}/));
const command = (script) => `command: '${node(script)}'`;

/** Goes right for as many turns as its folder's `steps` says, counting them in a file. */
const COUNTER = `
const fs = require('node:fs');
fs.appendFileSync('turns', '.');
console.log(fs.readFileSync('turns').length <= Number(fs.readFileSync('steps')) ? 'R' : 'N');`;

test('a class is built, ranked by mean score and written out, and a failed build gets its own row', async () => {
  const student = (name, steps) => ({
    [`class/${name}/bot.cjs`]: COUNTER,
    [`class/${name}/build.cjs`]: `require('node:fs').writeFileSync('steps', '${steps}')`,
  });
  const lab = labWith({
    ...student('ada', 3),
    ...student('=1+1', 5),
    ...student('007', 3),
    'class/broken/build.cjs': `console.error('<b>no main</b>'); process.exit(2)`,
    'class.yaml': plan(
      `  - folders: class/*\n    build: '${node('build.cjs')}'\n    ${command('bot.cjs')}\n` +
        '  - { name: <i>East</i>, command: echo D, letters: EDCBN }\n  - { name: lost, command: ./absent }',
      'seeds: 2\ntimeout: 10000',
    ),
  });
  const { code, stdout, stderr } = await run(lab, '--jobs', '4');
  expect([code, rows(stdout).map((cells) => cells.slice(0, 5))]).toEqual([
    0,
    [
      ['1', '=1+1', '50.0', '± 0.0', '2/2'],
      ['1', '<i>East</i>', '50.0', '± 0.0', '2/2'],
      ['3', '007', '30.0', '± 0.0', '0/2'],
      ['3', 'ada', '30.0', '± 0.0', '0/2'],
      ['-', 'broken', '-', '-', '-'],
      ['-', 'lost', '-', '-', '-'],
    ],
  ]);
  expect(stdout).toMatch(
    /broken: build failed: it exited with status 2\. <b>no main.*\nlost: ".\/absent" was not found/,
  );
  expect(stderr).toMatch(/Playing +\[#{30}\] 8\/8/);
  expect(readdirSync(lab.path('class/ada'))).toEqual(['bot.cjs', 'build.cjs']);

  const csv = lab.read('class-results/results.csv').split('\r\n');
  expect([csv[1], csv[3]]).toEqual([
    '"pacman",1,"\'=1+1",50,50,50,2,2,0,0,""',
    '"pacman",3,"\'007",30,30,30,2,0,0,0,""',
  ]);
  const page = lab.read('class-results/results.html');
  expect([page.match(/<rect/g).length, page.includes('&lt;i&gt;East'), /<[ib]>/.test(page)]).toEqual([4, true, false]);

  // Alone, in its own folder, the bot that keeps a file scores what it did beside three others.
  writeFileSync(lab.path('class/ada/steps'), '3');
  const alone = await lantern(
    ['pacman', '--json', '-l', '../../maze.txt', '--max-turns', '5', '-p', node('bot.cjs')],
    '',
    lab.path('class/ada'),
  );
  expect(JSON.parse(alone.stdout).score).toBe(30);
});

test('every match has a replay that the page links to, after a resumed run too', async () => {
  const entrants = '  - { name: ../Zoé <b>, command: echo R }\n  - { name: Боря, plays: ghost, command: echo N }';
  const lab = labWith({ 'class.yaml': plan(entrants, 'seeds: 1\ntimeout: 10000') });
  const links = () => [...new Set(lab.read('class-results/results.html').match(/(?<=href=")[^"]+/g))];
  await run(lab);
  writeFileSync(lab.path('class.yaml'), plan(entrants, 'seeds: 2\ntimeout: 10000'));
  expect((await run(lab)).stderr).toContain('Resuming: 1 ');
  expect(links()).toEqual(
    [1, 2].map((seed) => expect.stringMatching(`^replays/zoe-b-maze-seed${seed}-[\\w-]{8}.json$`)),
  );
  for (const link of links()) {
    const { standings } = parseReplay(lab.read(`class-results/${link}`));
    expect(standings.map(({ name }) => name)).toEqual(['../Zoé <b>', 'Боря', 'Боря']);
    expect(standings[0].score).toBe(50);
  }
  expect(lab.read('class-results/results.html')).not.toContain('<b>');
});

test('ghost entrants make it every pairing, and are ranked by what they concede', async () => {
  const entrants = ['{ name: east, command: echo R }', '{ name: still, command: echo N }'];
  const ghosts = ['{ name: idle, plays: ghost, command: echo N }', '{ bot: chaser, plays: Ghost }'];
  const lab = labWith({
    'maze.txt': '#########\n#Pooooo.#\n#######H#\n#########\n',
    'class.yaml': plan([...entrants, ...ghosts].map((entrant) => `  - ${entrant}`).join('\n'), 'seeds: [7]'),
  });
  expect(rows((await run(lab)).stdout).map(([, name, mean]) => `${name} ${mean}`)).toEqual([
    'east 45.0',
    'still 0.0',
    'chaser 20.0',
    'idle 25.0',
  ]);
});

test('a match with a late answer is played again alone, and that is the one that counts', async () => {
  const flag = JSON.stringify(labWith().path('was-slow'));
  const slow = labWith({
    // The match has one turn, and a first turn has five times the timeout.
    'maze.txt': '####\n#Po#\n####\n',
    'class.yaml': plan(`  - { folder: bot, ${command('bot.cjs')} }`, 'seeds: 1\ntimeout: 800'),
    'bot/bot.cjs': `const fs = require('node:fs');
      if (fs.existsSync(${flag})) console.log('R'); else { fs.writeFileSync(${flag}, ''); setInterval(() => {}, 99) }`,
  });
  const { stdout, stderr } = await run(slow, '--jobs', '2');
  expect(stderr).toContain('played again alone: 1');
  expect(rows(stdout)).toEqual([['1', 'bot', '10.0', '-', '1/1', '0', '0']]);
});

test.skipIf(process.platform === 'win32')(
  'it resumes after Ctrl-C, and plays again only what has changed',
  async () => {
    const marks = labWith();
    const [runs, stuck] = [marks.path('runs'), marks.path('stuck')].map((path) => JSON.stringify(path));
    const lab = labWith({
      'maze.txt': '####\n#Po#\n####\n',
      'class.yaml': plan(`  - { folder: bot, ${command('bot.cjs')} }\n  - bot: expert`, 'seeds: 4\ntimeout: 20000'),
      'bot/bot.cjs': `const fs = require('node:fs'); fs.appendFileSync(${runs}, '.');
      if (fs.readFileSync(${runs}).length === 3) { fs.writeFileSync(${stuck}, String(process.pid)); setInterval(() => {}, 99) } else console.log('R')`,
    });
    const first = startLantern(['tournament', 'class.yaml', '--jobs', '1'], {}, lab.path());
    await vi.waitUntil(() => existsSync(marks.path('stuck')) && marks.read('stuck'), { timeout: 25_000 });
    first.child.kill('SIGINT');
    expect(await first.exit).toBe(130);
    await expect.poll(() => isRunning(Number(marks.read('stuck')))).toBe(false);

    const second = await run(lab);
    expect(second.stderr).toContain('Resuming: 4 matches');
    expect([marks.read('runs').length, rows(second.stdout).map((cells) => cells[4])]).toEqual([5, ['4/4', '4/4']]);
    writeFileSync(lab.path('bot/bot.cjs'), `console.log('L')`);
    const third = await run(lab);
    expect([third.stderr.includes('Resuming: 4 matches'), rows(third.stdout)[1].slice(1, 3)]).toEqual([
      true,
      ['bot', '0.0'],
    ]);
  },
);

test.each([
  [plan('  - folders: nobody/*\n    command: x'), /no folder matches "nobody\/\*"/],
  [plan('  - bot: expert\n  - bot: expert'), /two entrants are named "expert"/],
  [plan('  - bot: blinky'), /"blinky" plays pacman.*expert/],
  [plan('  - { bot: chaser, plays: ghost }', 'ghosts: 0'), /no ghost for them/],
  [plan('  - bot: expert', 'ghosts: 3'), /maze\.txt: .*3/],
  ['entrants: [{ bot: expert }]\nmazes: absent.txt', /absent\.txt: there is no such file/],
])('plan %# exits 1 with one line, before any match', async (text, cause) => {
  const lab = labWith({ 'class.yaml': text });
  const { code, stderr } = await run(lab);
  expect([code, stderr.split('\n').length, existsSync(lab.path('class-results'))]).toEqual([1, 2, false]);
  expect(stderr).toMatch(cause);
});

test.skipIf(process.platform === 'win32')(
  'links, loops, pipes and brackets lose no student, and a hung one is not waited for',
  async () => {
    const lab = labWith({
      'real/bot.sh': 'echo R',
      'Class (2B)/loops/bot.sh': 'echo R',
      'Class (2B)/hung/bot.sh': 'sleep 99',
      'class.yaml': plan(
        '  - { folders: "Class (2B)/*", build: mkfifo pipe, command: sh bot.sh }',
        'seeds: 1\ntimeout: 200',
      ).replace('max-turns: 5', 'max-turns: 999'),
    });
    symlinkSync('../real', lab.path('Class (2B)/linked'));
    for (const name of ['one', 'two']) symlinkSync('.', lab.path(`Class (2B)/loops/${name}`));
    const table = rows((await run(lab)).stdout).map(([, name, mean, , , late]) => [
      name,
      mean,
      name === 'hung' ? late : '',
    ]);
    expect(table).toEqual([
      ['linked', '50.0', ''],
      ['loops', '50.0', ''],
      ['hung', '0.0', '999'],
    ]);
  },
);

test('more seeds play only the new matches, even for an entrant in the file’s own folder', async () => {
  const lab = labWith({ 'class.yaml': plan('  - command: echo R', 'seeds: 2') });
  await run(lab);
  writeFileSync(lab.path('class.yaml'), plan('  - command: echo R', 'seeds: 3'));
  expect((await run(lab)).stderr).toContain('Resuming: 2 matches');
});
