import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createRoom, joinRoom, RoomError } from '../../client/index.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { fakeTimers } from '../support/fake-timers.ts';
import { relayTo } from '../support/relay.ts';
import { riddle } from '../support/riddle.ts';
import { serve } from '../support/site.ts';
import { SocketClient } from '../support/socket-client.ts';

/** How long the client waits for a word from the server. */
const SILENCE_MS = 5000;

async function kept(joining) {
  const client = await joining;
  onTestFinished(() => client.leave());
  return client;
}

async function hosted(options = {}) {
  const server = await serve({ games: [riddle], ...options });
  return { server, host: await kept(createRoom(server.localLink, { name: 'Ann', password: options.password })) };
}

test('two clients play a match, each with its own view, and there is none in the lobby', async () => {
  const { server, host } = await hosted();
  expect(host.link).toBe(`${server.localLink}r/${host.room.code}`);
  const guest = await kept(joinRoom(host.link.toLowerCase(), { name: 'Bo' }));
  expect([host.room.host, host.view, host.seats, guest.seats]).toEqual([host.me, null, ['player1'], ['player2']]);
  host.send({ type: 'start', options: { rounds: 1 } });
  await guest.until(() => guest.view);
  guest.act({ say: 4 });
  await Promise.all([host, guest].map((client) => client.until(() => client.view?.silent.length === 1)));
  expect([host.view.mine, guest.view.mine]).toEqual([[null], [4]]);
  host.act({ say: 1 });
  await host.until(() => host.room.phase === 'over');
  host.send({ type: 'stop' });
  await guest.until(() => guest.room.phase === 'lobby');
  expect(guest.view).toBeNull();
});

test('a refusal is reported, and play goes on', async () => {
  const { host } = await hosted();
  host.send({ type: 'start' });
  await host.until(() => host.view);
  host.act({ say: -2 });
  expect(await new Promise((heard) => host.on('refusal', heard))).toMatchObject({
    code: 'negative',
    details: { say: -2 },
  });
  host.act({ say: 2 });
  await host.until(() => host.view.round === 2);
});

test('a socket that goes silent is replaced, and the member catches up', async () => {
  const server = await serve({ games: [riddle], clock: new FakeClock() });
  const code = await server.openParty();
  const host = await SocketClient.join(server, code);
  const relay = await relayTo(server);
  fakeTimers('setTimeout', 'clearTimeout', 'performance');
  const guest = await joinRoom(`http://127.0.0.1:${relay.port}/r/${code}`);
  const { me } = guest;
  relay.freeze();
  host.send({ type: 'start' });
  await host.until(() => host.view);
  vi.advanceTimersByTime(SILENCE_MS);
  expect([guest.connected, guest.act({ say: 1 })]).toEqual([false, false]);
  vi.advanceTimersByTime(1);
  await guest.until(() => guest.view);
  expect([guest.me, guest.seats, guest.room.members.length]).toEqual([me, ['player2'], 2]);
  await guest.leave();
});

test('a program may sort the room’s lists in place without spoiling later changes', async () => {
  const { host } = await hosted();
  const guest = await kept(joinRoom(host.link, { name: 'Bo' }));
  await host.until(() => host.room.members.length === 2);
  host.room.members.reverse();
  guest.send({ type: 'rename', name: 'Bea' });
  await host.until(() => host.room.members.some(({ name }) => name === 'Bea'));
  expect(host.room.members.map(({ name }) => name)).toEqual(['Ann', 'Bea']);
});

test('leaving frees the seat, and ends what waits', async () => {
  const { host } = await hosted();
  const guest = await joinRoom(host.link);
  await host.until(() => host.room.members.length === 2);
  const waiting = guest.until(() => guest.view).catch(({ code }) => code);
  await guest.leave();
  expect([await guest.ended, await waiting, guest.act({ say: 1 })]).toEqual([undefined, 'left', false]);
  await host.until(() => host.room.members.length === 1);
});

test('it can leave while the server is away', async () => {
  const { server, host } = await hosted();
  await server.close();
  await host.until(() => !host.connected);
  await host.leave();
  expect(await host.ended).toBeUndefined();
});

test('a token makes the same member, and the earlier client is told why it ended', async () => {
  const { host } = await hosted();
  const again = await kept(joinRoom(host.link, { token: host.token }));
  expect([again.me, (await host.ended).code]).toEqual([host.me, 'replaced']);
});

describe('what cannot be joined gives a RoomError', () => {
  test.each([
    ['bad-link', ({ localLink }) => joinRoom(localLink)],
    ['bad-link', () => createRoom('3000')],
    ['no-such-room', ({ localLink }) => joinRoom(`${localLink}r/AAAA`)],
    ['wrong-password', ({ localLink }) => createRoom(localLink, { password: 'shut' })],
    ['unreachable', (server) => server.close().then(() => joinRoom(`${server.localLink}r/BCDF`))],
    ['unreachable', (server) => server.close().then(() => createRoom(server.localLink))],
  ])('%s', async (code, attempt) => {
    const error = await attempt(await serve({ password: 'open' })).catch((thrown) => thrown);
    expect([error instanceof RoomError, error.code]).toEqual([true, code]);
  });
});
