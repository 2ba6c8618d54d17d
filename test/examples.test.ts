import { spawn } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { CORRIDOR, node } from './support/lab.ts';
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
