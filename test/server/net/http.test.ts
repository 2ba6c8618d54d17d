import { expect, test } from 'vitest';
import { lanAddresses } from '../../../server/net/lan.ts';
import { FakeClock } from '../../support/fake-clock.ts';
import { createRoom, serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const ask = (server, path, init = {}) => fetch(new URL(path, server.localLink), init);

test.each([
  ['no body', {}],
  ['an empty JSON body', { headers: { 'content-type': 'application/json' } }],
  ['a form', { body: new URLSearchParams({ any: 'thing' }) }],
])('POST /api/rooms with %s makes a room', async (_name, init) => {
  const response = await ask(await serve(), 'api/rooms', { method: 'POST', ...init });
  expect(response.status).toBe(201);
  expect(await response.json()).toEqual({ code: expect.stringMatching(/^[A-Z]{4}$/), token: expect.any(String) });
});

test('each page finds its script from its own address, and a code may be typed loosely', async () => {
  const server = await serve();
  const { code } = await createRoom(server);
  for (const path of ['', `r/${code}`, `r/${code}/`, `r/${code}/tv`, `r/${[...code.toLowerCase()].join(' ')}`]) {
    const page = await ask(server, path);
    const html = await page.text();
    const base = new URL(/<base href="(.*?)"/.exec(html)[1], page.url);
    const script = await fetch(new URL(/<script.* src="(.*?)"/.exec(html)[1], base));
    expect([page.status, script.status, script.headers.get('content-encoding')]).toEqual([200, 200, 'gzip']);
  }
  expect((await ask(server, 'r/AAAA')).status).toBe(404);
});

test('a mangled link to a room gives the page, and a malformed escape elsewhere finds nothing', async () => {
  const server = await serve();
  for (const path of ['r/%E0', 'r/%E0/tv', 'r/%', 'r/', 'r/AAAA/a/b?c=/', `r/${'A'.repeat(200)}`]) {
    const page = await ask(server, path);
    const base = new URL(/<base href="(.*?)"/.exec(await page.text())?.[1], page.url);
    expect([path, page.status, base.pathname]).toEqual([path, 404, '/']);
  }
  expect((await ask(server, 'replay/%E0')).headers.get('content-type')).toContain('text/html');
  expect(await (await ask(server, 'api/replays/%E0')).json()).toMatchObject({ code: 'no-such-replay' });
});

test('with a public URL it answers with the base path and without', async () => {
  const server = await serve({ publicUrl: new URL('https://example.org/games/') });
  for (const path of ['games/api/server', 'api/server']) {
    expect((await (await ask(server, path)).json()).link).toBe('https://example.org/games/');
  }
});

test('health, and metrics that name no room', async () => {
  const server = await serve();
  const { code } = await createRoom(server);
  await SocketClient.join(server, code, { name: 'Ann' });
  expect((await ask(server, 'healthz')).status).toBe(200);
  const metrics = await (await ask(server, 'metrics')).text();
  expect(metrics.match(/^lantern_(rooms|members|sockets) .*/gm)).toEqual([
    'lantern_rooms 1',
    'lantern_members 1',
    'lantern_sockets 1',
  ]);
  expect(metrics).not.toMatch(new RegExp(`${code}|Ann`));
});

test('past a limit on rooms, the answer names it', async () => {
  const server = await serve({ maxPerAddress: 1 });
  await createRoom(server);
  const response = await ask(server, 'api/rooms', { method: 'POST' });
  expect(response.status).toBe(429);
  expect(await response.json()).toMatchObject({ code: 'too-many-rooms', details: { limit: 1 } });
});

test('after 30 wrong codes an address must wait, on pages and sockets alike', async () => {
  const clock = new FakeClock();
  const server = await serve({ clock });
  const { code } = await createRoom(server);
  for (let guess = 0; guess < 30; guess++) expect((await ask(server, 'r/AAAA')).status).toBe(404);
  expect((await ask(server, `r/${code}`)).status).toBe(429);
  const client = await SocketClient.connect(server, code);
  expect(await client.until(() => client.last('error'))).toMatchObject({ code: 'too-many-guesses' });
  await clock.advance(2000);
  expect((await ask(server, `r/${code}`)).status).toBe(200);
});

test('pages of other sites are kept out; our own, and programs, are let in', async () => {
  const server = await serve({ publicUrl: new URL('https://example.org/') });
  const { code } = await createRoom(server);
  for (const origin of ['https://other.example', 'null', `http://127.0.0.1:${server.port + 1}`]) {
    await expect(SocketClient.connect(server, code, { origin })).rejects.toThrow('403');
    expect((await ask(server, 'api/rooms', { method: 'POST', headers: { origin } })).status).toBe(403);
  }
  for (const origin of [undefined, 'https://example.org', `http://127.0.0.1:${server.port}`]) {
    expect((await SocketClient.join(server, code, {}, { origin })).room.code).toBe(code);
  }
});

test('the Wi-Fi’s address is ranked above those of VPNs and containers, and loopback is left out', () => {
  const adapter = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const adapters = {
    lo: adapter('127.0.0.1', true),
    eth1: adapter('169.254.3.4'),
    docker0: adapter('172.17.0.1'),
    'vEthernet (WSL)': adapter('192.168.80.1'),
    'Wi-Fi': [{ address: 'fe80::1', family: 'IPv6', internal: false }, ...adapter('10.0.0.7')],
  };
  expect(lanAddresses(adapters)).toEqual(['10.0.0.7', '192.168.80.1', '172.17.0.1', '169.254.3.4']);
});
