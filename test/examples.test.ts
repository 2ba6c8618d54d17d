import { spawn } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { copyProject } from '../scripts/docs-project.js';
import { lantern } from './support/cli.ts';
import { folderWith } from './support/folder.ts';
import { CORRIDOR, node } from './support/lab.ts';
import { checkTypes, testProject } from './support/projects.ts';
import { createRoom, serve } from './support/site.ts';
import { SkippingClock } from './support/skipping-clock.ts';
import { SocketClient } from './support/socket-client.ts';
import { example, expectToPlay } from './support/starters.ts';

test('the JavaScript starter plays', () => expectToPlay(node(`"${example('starter.mjs')}"`)));

test('the socket bot takes its seat and wins a match', async () => {
  const clock = new SkippingClock();
  const server = await serve({ clock });
  const { code, token } = await createRoom(server);
  const host = await SocketClient.join(server, code, { token });
  host.send({ type: 'choose', game: 'pacman', options: { maze: CORRIDOR, ghosts: 1 } });
  const bot = spawn(process.execPath, [example('socket-bot.mjs'), `${server.localLink}r/${code}`, 'pacman']);
  onTestFinished(() => void bot.kill());
  await host.until(() => host.member(host.seat('pacman').member).name === 'Socket bot');
  host.send({ type: 'start' });
  clock.skip((await host.until(() => host.room.match)).countdown);
  expect(await host.until(() => host.view?.result)).toBe('pacman');
});

test('Moth Dash has no type errors, passes its own tests, and is simulated', async () => {
  const folder = folderWith({})();
  copyProject('examples/moth-dash', folder);
  expect(await checkTypes(folder)).toEqual({ code: 0, text: '' });
  expect(await testProject(folder)).toEqual({ code: 0, text: expect.stringMatching(/Tests +6 passed/) });
  await lantern(['build', folder]);
  const simulate = (who) => lantern(['simulate', '--game', folder, '--max-turns', '1', '--seat', 'player1', who]);
  expect(await simulate('flutter')).toMatchObject({ code: 0, stderr: '' });
  expect((await simulate('fluter')).stderr).toContain('The bots of that seat are: flutter.');
  expect((await simulate(node('-p null'))).stderr).toContain('add --persistent');
}, 120_000);
