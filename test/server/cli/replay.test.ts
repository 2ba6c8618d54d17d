import { existsSync, readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { describeFile } from '../../../server/games/describe-file.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { parseReplay } from '../../../shared/replay/replay-file.ts';
import { lantern, startLantern } from '../../support/cli.ts';
import { CORRIDOR, labWith } from '../../support/lab.ts';
import { momentsOf } from '../../support/replays.ts';
import { SocketClient } from '../../support/socket-client.ts';

const ON_LOOPBACK = ['--port', '0', '--host', '127.0.0.1'];
const linkIn = (run, path) => vi.waitUntil(() => new RegExp(`(http:\\S+/)${path}/(\\S+)`).exec(run.stderr), 20_000);

test('a headless match is recorded a pace a turn, checked, and shown', async () => {
  // Padding takes the file past the limit of the other kinds.
  const lab = labWith({ 'won.json': `{"lantern":"replay"${' '.repeat(LIMITS.frameBytes)}` });
  const check = (file) => lantern(['check', file], '', lab.path());
  expect((await check('won.json')).stderr).toMatch(/^error: won.json: The file is cut short/);

  await lab.game('-p', 'echo R', '-nf', '1', '--pace', '400', '--timeout', '10000', '--record', 'won.json');
  const replay = parseReplay(lab.read('won.json'));
  const moments = momentsOf(replay);
  expect(moments.map(({ at, view }) => [at, view.score])).toEqual(
    [0, 1, 2, 3, 4, 5].map((turn) => [turn * 400, turn * 10]),
  );
  expect(moments.at(-1).view.result).toBe('pacman');
  expect(replay.standings).toMatchObject([
    { seat: 'pacman', rank: 1, name: 'echo R', bot: null },
    { seat: 'ghost1', name: null, bot: 'smart-random' },
  ]);
  expect((await check('won.json')).stdout).toBe(
    'won.json: a replay, 2 seconds of pacman, played by echo R, smart-random.\n',
  );

  const [, base, id] = await linkIn(startLantern(['replay', lab.path('won.json'), ...ON_LOOPBACK]), 'replay');
  expect(await (await fetch(`${base}api/replays/${id}`)).json()).toEqual(replay);
});

test('several games are numbered by seed, and recording changes no result', async () => {
  const lab = labWith();
  const flags = ['-p', 'random', '--games', '2', '--seed', '7', '--max-turns', '9'];
  const [plain, recorded] = await Promise.all([lab.pacman(...flags), lab.pacman(...flags, '--record', 'new/a.json')]);
  expect(recorded).toEqual(plain);
  expect(readdirSync(lab.path('new'))).toEqual(['a-seed7.json', 'a-seed8.json']);
});

test.each([
  [['--headless', '--record', 'maze.txt'], /maze.txt: that file is not a replay/],
  [['--games', '2', '--seed', '1', '--record', 'notes.txt'], /notes-seed2.txt: that file is not a replay/],
  [['--headless', '--record', 'maze.txt/a.json'], /cannot be saved as maze.txt[\\/]a.json/],
  [[...ON_LOOPBACK, '--record', '.'], /it is a folder/],
])('%j is refused before any play', async (flags, message) => {
  const lab = labWith({ 'notes-seed2.txt': 'Mine.' });
  expect(await lab.pacman('-p', 'random', ...flags)).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect([readdirSync(lab.path()), lab.read('maze.txt')]).toEqual([['maze.txt', 'notes-seed2.txt'], CORRIDOR]);
});

test('each match of a live room is saved as the server has it', async () => {
  const lab = labWith();
  const flags = ['-l', 'maze.txt', '-p', 'expert', '--pace', '20', '--record', 'live.json', ...ON_LOOPBACK];
  const run = startLantern(['pacman', ...flags], {}, lab.path());
  const [, localLink, code] = await linkIn(run, 'r');
  expect(existsSync(lab.path('live.json'))).toBe(false);
  const ann = await SocketClient.join({ localLink }, code, { role: 'spectator' });
  for (const file of ['live.json', 'live-match2.json']) {
    await ann.until(() => run.stderr.includes(`saved as ${file}`));
    expect(lab.read(file)).toBe(await (await fetch(`${localLink}api/replays/${ann.room.replay}`)).text());
    ann.send({ type: 'start' });
  }
});

test('a replay under a line of text is not taken for a word list', () => {
  expect(describeFile('My best game\n{"lantern":"replay"}', {}).code).toBe('replay-not-json');
});

test('a file that is no replay gets one line, and no server', async () => {
  expect(await lantern(['replay', 'maze.txt', ...ON_LOOPBACK], '', labWith().path())).toEqual({
    code: 1,
    stdout: '',
    stderr: 'error: maze.txt: The file is not valid JSON, as a replay is.\n',
  });
});
