import { spawn } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { CORRIDOR, node } from './support/lab.ts';
import { createRoom, serve } from './support/site.ts';
import { SocketClient } from './support/socket-client.ts';
import { example, expectToPlay } from './support/starters.ts';

test('the JavaScript starter plays', () => expectToPlay(node(`"${example('starter.mjs')}"`)));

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
