import { execFileSync, spawn } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../server/package-files.ts';
import { lantern } from './support/cli.ts';
import { folderWith } from './support/folder.ts';
import { CORRIDOR, labWith, node } from './support/lab.ts';
import { describeWith, findProgram } from './support/programs.ts';
import { createRoom, serve } from './support/site.ts';
import { SocketClient } from './support/socket-client.ts';

const example = (name) => packageFile('examples', 'bots', name);

/** Afresh each turn it finds its way round a corner; kept running, it plays the same match as the JavaScript one. */
async function expectToPlay(command) {
  const lab = labWith({ 'maze.txt': '#####\n#P.o#\n#o###\n#####\n' });
  expect(await lab.game('-p', command, '--timeout', '10000')).toMatchObject({ result: 'pacman', turns: 4, stderr: '' });
  const match = ['-l', 'classic', '-nf', '2', '--seed', '1', '--persistent', '--timeout', '10000', '-p'];
  const [own, reference] = await Promise.all([
    lab.game(...match, command),
    lab.game(...match, node(`"${example('starter.mjs')}"`)),
  ]);
  expect(own).toMatchObject({ score: reference.score, turns: reference.turns, stderr: '' });
  expect(own.score).toBeGreaterThan(1000);
}

test('the JavaScript starter plays', () => expectToPlay(node(`"${example('starter.mjs')}"`)));

describeWith('python', 'the Python starter', () => {
  test('plays', () => expectToPlay(`"${findProgram('python')}" "${example('starter.py')}"`));
});

describeWith('cc', 'the C starter', () => {
  test('plays', () => {
    const program = folderWith({})('starter.exe');
    execFileSync(findProgram('cc'), ['-o', program, example('starter.c')]);
    return expectToPlay(`"${program}"`);
  });

  describeWith('python', 'with the others, in the example tournament', () => {
    test('ties with the Python one, between the two built-in bots', async () => {
      const { stdout } = await lantern([
        'tournament',
        packageFile('examples', 'tournament.yaml'),
        '--out',
        folderWith({})(),
      ]);
      const ranks = stdout
        .split('\n')
        .slice(2, 6)
        .map((line) => line.trim().split(/ {2,}/).slice(0, 2).join(' '));
      expect(ranks).toEqual(['1 expert', '2 Python starter', '2 C starter', '4 smart-random']);
    }, 120_000);
  });
});

test('the socket bot takes its seat and wins a match', async () => {
  const server = await serve();
  const { code, token } = await createRoom(server);
  const host = await SocketClient.join(server, code, { token });
  host.send({ type: 'choose', game: 'pacman', options: { maze: CORRIDOR, ghosts: 1 } });
  const bot = spawn(process.execPath, [example('socket-bot.mjs'), `${server.localLink}r/${code}`, 'pacman']);
  onTestFinished(() => void bot.kill());
  await host.until(() => host.member(host.seat('pacman').member).name === 'Socket bot');
  host.send({ type: 'start' });
  expect(await host.until(() => host.view?.result)).toBe('pacman');
});
