import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { joinRoom } from '../../../client/index.ts';
import { packageFile } from '../../../server/package-files.ts';
import { lantern, serveCommand, startLantern } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';
import { node } from '../../support/lab.ts';
import { freePort } from '../../support/ports.ts';
import { SocketClient } from '../../support/socket-client.ts';

const EXAMPLE = packageFile('examples', 'last-light');
const RULES = readFileSync(`${EXAMPLE}/game.js`, 'utf8');
const FIRST_MOVE = `process.stdin.on('data', (line) =>
  console.log(JSON.stringify({ string: JSON.parse(line).lit.findIndex(Boolean), leave: 0 })));`;

/** The files of a package with a copy of the example, which has no Lantern of its own. */
const packageAt = (folder, id, manifest = {}, rules = RULES) => ({
  [`${folder}/package.json`]: JSON.stringify({ type: 'module', exports: { import: './a.js' }, ...manifest }),
  [`${folder}/a.js`]: rules.replace("register('last-light'", `register('${id}'`),
  [`${folder}/screen/client.js`]: `// ${id}`,
  [`${folder}/screen/picture.svg`]: '',
});

test('a server offers games from folders, a module and a built-in name, in that order and each once', async () => {
  const path = folderWith({
    ...packageAt('one', 'one', { exports: undefined, main: 'a.js' }),
    ...packageAt('two', 'two'),
  });
  const flags = [path('one'), EXAMPLE, path('two/a.js'), 'Hangman', path('two')].flatMap((game) => ['--game', game]);
  const { localLink } = await serveCommand(flags);
  const { games } = await (await fetch(`${localLink}api/server`)).json();
  expect(games.map(({ id }) => id)).toEqual(['one', 'last-light', 'two', 'hangman', 'pacman', 'wumpus', 'lemmings']);
  expect(await (await fetch(localLink + games[2].client)).text()).toBe('// two');
});

test('an installed package is simulated, with a program, and its command plays the match again', async () => {
  const path = folderWith({ ...packageAt('node_modules/nim', 'nim'), 'class/bot.cjs': FIRST_MOVE });
  const flags = ['--seat', 'player1', node('bot.cjs'), '--timeout', '20000', '--json'];
  const { stdout, stderr } = await lantern(['simulate', '--game', 'nim', ...flags], '', path('class'));
  const { view, programs, repeat } = JSON.parse(stdout || stderr);
  expect([view.lit, programs[0].bad]).toEqual([[0, 0, 0], 0]);
  expect(repeat).toMatch(/lantern simulate nim --game .*node_modules.nim.a\.js/);
});

test('a class is graded at a game whose seats are named like Pacman’s, and again when its rules change', async () => {
  const rules = RULES.replace("['player1', 'player2']", "['ghost1', 'pacman']");
  const path = folderWith({
    ...packageAt('nim', 'nim', {}, rules),
    'class/Ada_1_assignsubmission_file/bot.cjs': FIRST_MOVE,
    'cup.yaml': 'game: nim\nseeds: 6\ntimeout: 20000\ngrades: { Owl: 10 }\nentrants: [{ submissions: class }]',
  });
  const grade = async () => {
    const { code, stderr } = await lantern(['tournament', path('cup.yaml'), '--jobs', '1']);
    expect(code, stderr).toBe(0);
    return Number(/owl's mean of ([\d.]+) is 10/.exec(stderr)[1]);
  };
  const mean = await grade();
  expect(readFileSync(path('cup-results/gradebook.csv'), 'utf8')).not.toContain('never answered');
  writeFileSync(path('nim/a.js'), readFileSync(path('nim/a.js'), 'utf8').replace('score: 1', 'score: 100'));
  expect(await grade()).toBeGreaterThan(50 * mean);
}, 180_000);

test('a party whose --game was forgotten goes on once the flag is back, and its guests return', async () => {
  const [env, port] = [{ LANTERN_DATA: folderWith({})() }, await freePort()];
  async function party(...flags) {
    const run = startLantern(['party', '--port', `${port}`, '--host', '127.0.0.1', ...flags], env);
    const [link] = await vi.waitUntil(() => /http:\S+\/r\/[A-Z]{4}(?=\n)/.exec(run.stderr), { timeout: 40_000 });
    return { link, run, stop: () => run.child.kill() && run.exit };
  }
  const first = await party('--game', EXAMPLE);
  const ann = await joinRoom(first.link, { name: 'Ann' });
  onTestFinished(() => ann.leave());
  await first.stop();

  const without = await party();
  expect(without.link).not.toBe(first.link);
  await expect.poll(() => without.run.stdout).toMatch(/Room \w+ is kept, but not opened.*last-light.*--game/);
  const socket = await SocketClient.connect({ localLink: `http://127.0.0.1:${port}/` }, ann.room.code);
  expect((await socket.until(() => socket.last('error'))).code).toBe('not-loaded');
  await without.stop();

  expect((await party('--game', EXAMPLE)).link).toBe(first.link);
  await ann.until(() => ann.connected);
}, 180_000);

test('rules that are an instance of a class get the free bots, and their replay asks for --game', async () => {
  const rules = RULES.replace(/ rules, new URL/, ' Object.create(rules), new URL');
  const path = folderWith(packageAt('.', 'nim', {}, rules));
  const played = await lantern('simulate --game . --bot random --record a.json'.split(' '), '', path());
  expect([played.stderr, played.code]).toEqual(['', 0]);
  const run = startLantern(['replay', path('a.json'), '--port', '0', '--host', '127.0.0.1']);
  await expect.poll(() => run.stderr).toContain('of the game "nim". To watch it, give that game with --game');
});

test('a build that is older than its sources is played, with a notice', async () => {
  const path = folderWith({
    ...packageAt('.', 'nim', { source: 'src/game.ts' }),
    'src/game.ts': '',
    'src/screen/client.ts': '',
  });
  const simulate = () => lantern(['simulate', '--game', '.'], '', path());
  utimesSync(path('src/game.ts'), 0, 0);
  utimesSync(path('src/screen/client.ts'), 1, 1);
  expect(await simulate()).toMatchObject({ code: 0, stderr: '' });
  utimesSync(path('a.js'), 0, 0);
  expect(await simulate()).toMatchObject({ code: 0, stderr: expect.stringContaining('run npm run build') });
});

test.each([
  ['--game nim', {}, /there is no game "nim"\. Give a path, an installed package/],
  ['--game .', {}, /has no package\.json/],
  ['--game .', { 'package.json': '{' }, /package\.json: .*JSON/],
  ['--game .', { 'package.json': '{ "main": "dist/a.js", "source": "a.ts" }' }, /Run npm run build in/],
  ['--game a.ts', { 'a.ts': '' }, /Run npm run build, and give the folder/],
  ['--game a.tgz', { 'a.tgz': '' }, /npm install --no-save a\.tgz/],
  ['--game nim', { 'node_modules/nim/package.json': '{ "exports": "./a.js" }' }, /installed, but lacks .*a\.js/],
  ['--game a.mjs', { 'a.mjs': 'export const rules = {};' }, /exports no game/],
  ['--game a.mjs', { 'a.mjs': "import 'left-out';" }, /left-out.*\nHas npm install/],
  ['--game a.mjs', { 'a.mjs': '\nnull.size;' }, /TypeError.*\n +at .*a\.mjs:2:\d+\n$/],
  ['--game .', packageAt('.', 'nim', {}, RULES.replace("URL('screen'", "URL('.'")), /anyone can read/],
  ['--game .', packageAt('.', 'pacman'), /another game has that id/],
  [
    '--game a --game b',
    { ...packageAt('a', 'a'), ...packageAt('b', 'b') },
    /name the game to play\. Give one of a, b\./,
  ],
])('simulate %s is refused: %#', async (flags, files, cause) => {
  const { code, stderr } = await lantern(['simulate', ...flags.split(' ')], '', folderWith(files)());
  expect([code > 0, stderr]).toEqual([true, expect.stringMatching(cause)]);
});
