import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../shared/limits.ts';
import { FakeClock } from '../../support/fake-clock.ts';
import { createRoom, serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const post = ({ localLink }, body, headers = {}) => fetch(`${localLink}api/rooms`, { method: 'POST', body, headers });

test.each(['', 'r/AAAA', 'records', 'replay/x', 'clients/pacman.svg', 'api/server', 'nowhere'])(
  '/%s has a strict policy, and nothing that needs HTTPS',
  async (path) => {
    const { headers } = await fetch((await serve({ clock: new FakeClock() })).localLink + path);
    const policy = headers.get('content-security-policy');
    expect(policy).toMatch(/default-src 'none';script-src 'self';.*frame-ancestors 'none'/);
    expect(policy).not.toMatch(/unsafe|upgrade|\*|https:|data:/);
    const names = ['x-content-type-options', 'referrer-policy', 'strict-transport-security'];
    expect(names.map((name) => headers.get(name))).toEqual(['nosniff', 'no-referrer', null]);
  },
);

test.each([
  ['party.test:3000', "connect-src 'self' ws://party.test:3000 wss://party.test:3000;"],
  ['x; script-src *', "connect-src 'self' ;"],
])('for the host %s, the policy names the socket as Safari 15 needs it', async (host, directive) => {
  const { localLink } = await serve({ clock: new FakeClock() });
  const [response] = await once(get(localLink, { headers: { host } }), 'response');
  response.resume();
  expect(response.headers['content-security-policy']).toContain(directive);
});

test('a password is asked of whoever makes a room, however it is composed, and of nobody who joins', async () => {
  const server = await serve({ password: 'sésame' });
  expect((await (await fetch(`${server.localLink}api/server`)).json()).password).toBe(true);
  for (const body of [undefined, 'sésame', 'null', '{"password":"sesame"}', '{"password":["sésame"]}']) {
    const answer = await post(server, body);
    expect([answer.status, (await answer.json()).code]).toEqual([401, 'wrong-password']);
  }
  const { code } = await (await post(server, JSON.stringify({ password: 'se\u0301same' }))).json();
  expect((await SocketClient.join(server, code)).room.code).toBe(code);
});

test('after 30 wrong passwords even the right one must wait', async () => {
  const clock = new FakeClock();
  const server = await serve({ clock, password: 'open' });
  for (let guess = 0; guess < 30; guess++) await post(server, `{"password":"${guess}"}`);
  expect((await post(server, '{"password":"open"}')).status).toBe(429);
  await clock.advance(2000);
  expect((await post(server, '{"password":"open"}')).status).toBe(201);
});

test.each([
  [['127.0.0.0/8'], 201],
  [['192.0.2.1'], 429],
  [[], 429],
])('with the trusted proxies %j, a second forwarded address gets %i', async (trustProxy, status) => {
  const server = await serve({ clock: new FakeClock(), trustProxy, maxPerAddress: 1 });
  await post(server, '', { 'x-forwarded-for': '198.51.100.1' });
  expect((await post(server, '', { 'x-forwarded-for': '198.51.100.2' })).status).toBe(status);
});

test('a finished match has a replay, a line in its room’s history and a high score, and an open one has none', async () => {
  const server = await serve();
  const read = async (path) => (await fetch(`${server.localLink}api/${path}`)).json();
  const { code, token } = await createRoom(server);
  const ann = await SocketClient.join(server, code, { name: 'Ann', token });
  ann.send({ type: 'choose', game: 'lemmings', options: { map: '#.###\n#...O\n#####', goal: 1 } });
  ann.send({ type: 'start' });
  await ann.until(() => ann.view);
  expect([await read(`rooms/${code}/matches`), await read('scores')]).toEqual([[], []]);

  for (const type of ['add', 'run']) ann.send({ type: 'input', seat: 'player1', input: { type } });
  const replay = await ann.until(() => ann.room.replay);
  const summary = { game: 'lemmings', standings: [{ name: 'Ann', score: 1 }] };
  expect(await read(`rooms/${code.toLowerCase()}/matches`)).toMatchObject([{ ...summary, replay }]);
  expect(await read(`replays/${replay}`)).toMatchObject(summary);
  expect(await read('scores')).toMatchObject([
    { board: { rules: 'colony', map: expect.stringMatching(/^#\w{8}$/) }, scores: [{ names: ['Ann'], replay }] },
  ]);
  expect([(await read('replays/%00')).code, (await read('rooms/AAAA/matches')).code]).toEqual([
    'no-such-replay',
    'no-such-room',
  ]);
});

test('an address that asks for large replays without end is told to slow down', async () => {
  const server = await serve({ clock: new FakeClock() });
  const id = server.showReplay(' '.repeat(LIMITS.bytesPerRequest * (LIMITS.recordsBurst / 4 - 1)));
  const statuses = [];
  for (let ask = 0; ask < 5; ask++) {
    statuses.push((await fetch(`${server.localLink}api/replays/${id}`, { method: 'HEAD' })).status);
  }
  expect(statuses).toEqual([200, 200, 200, 200, 429]);
});

test.each([
  ['2001:db8:0:1::7', '2001:db8:0:2::7', 201],
  ['2001:db8:0:1::7', '2001:DB8:0:1:ffff::8', 429],
  ['fd00::7', 'fd00::8', 201],
  ['::ffff:198.51.100.1', '::ffff:198.51.100.2', 201],
  ['::ffff:198.51.100.1', '198.51.100.1', 429],
])('when %s has reached its limit, %s gets %i', async (first, second, status) => {
  const server = await serve({ clock: new FakeClock(), trustProxy: ['127.0.0.1'], maxPerAddress: 1 });
  await post(server, '', { 'x-forwarded-for': first });
  expect((await post(server, '', { 'x-forwarded-for': second })).status).toBe(status);
});
