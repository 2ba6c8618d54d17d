import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { request } from 'node:http';
import os from 'node:os';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createServer } from '../../../library/index.ts';
import { isNearby } from '../../../server/net/http/visitors.ts';
import { lantern, startLantern } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const inviteUrl = 'https://afar.test/games/';
const LAN_HOST = '192.168.1.20:3000';
const adapter = (cidr, internal = false) => [{ address: cidr.split('/')[0], cidr, family: 'IPv4', internal }];
const ADAPTERS = {
  lo: adapter('127.0.0.1/8', true),
  wlan0: adapter('192.168.1.20/24'),
  eth0: adapter('192.168.1.21/24'),
  wg0: adapter('10.8.0.2/24'),
  docker0: adapter('172.17.0.1/16'),
};

async function ask({ port }, path: string, headers = {}, method = 'GET') {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, headers, method, agent: false }).end(),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

/** The server takes the test's requests for those of a phone on its Wi-Fi. */
function pretendToBeOnTheLan() {
  vi.spyOn(os, 'networkInterfaces').mockReturnValue(ADAPTERS);
  const ends = { remoteAddress: { value: '192.168.1.7' }, localAddress: { value: '192.168.1.20' } };
  const move = ({ socket }) => Object.defineProperties(socket, ends);
  subscribe('net.server.socket', move);
  onTestFinished(() => {
    unsubscribe('net.server.socket', move);
    vi.restoreAllMocks();
  });
}

test.each([
  ['a phone on the Wi-Fi', true, '192.168.1.7', '192.168.1.20'],
  ['the same, on a socket for both families', true, '::ffff:192.168.1.7', '::ffff:192.168.1.20', { host: LAN_HOST }],
  ['a phone, with a proxy elsewhere', true, '192.168.1.7', '192.168.1.20', {}, ['127.0.0.1', '::1', '10.0.0.0/8']],
  ['a tunnel on loopback', false, '127.0.0.1', '127.0.0.1'],
  ['a tunnel on another loopback address', false, '127.0.0.2', '127.0.0.1'],
  ['a tunnel to the LAN address', false, '192.168.1.20', '192.168.1.20'],
  ['a tunnel from a second adapter', false, '192.168.1.21', '192.168.1.20'],
  ['a tunnel in a container', false, '172.17.0.2', '192.168.1.20'],
  ['a proxy across a VPN', false, '10.8.0.1', '10.8.0.2'],
  ['a proxy on the LAN that says so', false, '192.168.1.7', '192.168.1.20', { 'x-forwarded-for': '192.168.1.8' }],
  ['a proxy on the LAN that is named', false, '192.168.1.7', '192.168.1.20', {}, ['192.168.1.7']],
  ['one in a named range', false, '192.168.1.7', '192.168.1.20', {}, ['::ffff:192.168.1.0/124']],
  ['a router that hides who is behind it', false, '192.168.1.1', '192.168.1.20', { host: 'afar.test' }],
  ['a forwarded port', false, '203.0.113.9', '192.168.1.20'],
])('%s is nearby: %s', (_, expected, remoteAddress, localAddress, headers = {}, proxies = []) => {
  const visitor = { socket: { remoteAddress, localAddress }, headers: { host: `${localAddress}:3000`, ...headers } };
  expect(isNearby(visitor, proxies, () => ADAPTERS)).toBe(expected);
});

test.each([
  ['keeps Host', { host: 'afar.test', 'x-forwarded-for': '203.0.113.9' }],
  ['adds nothing, and calls it localhost', { host: 'localhost:3000' }],
  ['adds nothing, and calls it by its LAN address', { host: LAN_HOST }],
])('a tunnel that %s is told no code and no LAN address, even of a party from before', async (_, headers) => {
  const data = folderWith({})();
  const before = await serve({ data });
  const code = await before.openParty();
  await before.close();
  const server = await serve({ data, inviteUrl });
  expect(await server.openParty()).toBe(code);
  for (const path of ['/', '/tv', '/games/tv', '/api/rooms', '/games/api/rooms', '/api/server']) {
    const answer = await ask(server, path, headers);
    expect(answer.status).toBe(200);
    expect(JSON.stringify(answer)).not.toMatch(new RegExp(`\\b${code}\\b|192\\.168|127\\.0`));
  }
  const info = JSON.parse((await ask(server, '/api/server', headers)).body);
  expect(info).toMatchObject({ link: inviteUrl, links: [inviteUrl], invite: inviteUrl });
});

test('a device on the LAN is led to the party, also with a password and a proxy', async () => {
  const server = await serve({ inviteUrl, password: 'moth', trustProxy: ['127.0.0.1'] });
  const code = await server.openParty();
  pretendToBeOnTheLan();
  const get = (path) => ask(server, path, { host: LAN_HOST });
  expect((await get('/tv')).headers.location).toBe(`./r/${code}/tv`);
  expect(JSON.parse((await get('/api/rooms')).body)).toMatchObject([{ code }]);
  expect(JSON.parse((await get('/api/server')).body)).toMatchObject({ links: server.links, invite: inviteUrl });
  expect((await get('/')).headers['content-security-policy']).toContain(`ws://${LAN_HOST}`);
});

test('with a public URL too, each keeps its path and its origin, and /tv asks', async () => {
  const server = await serve({ inviteUrl, publicUrl: 'http://192.168.1.20:3000/games/lan/' });
  const code = await server.openParty();
  expect(JSON.stringify(await ask(server, '/games/api/server'))).not.toContain('192.168');
  for (const [path, origin, status] of [
    ['/games/api/rooms', 'https://afar.test', 201],
    ['/games/lan/api/rooms', `http://${LAN_HOST}`, 201],
    ['/api/rooms', 'http://afar.test', 403],
    ['/api/rooms', 'https://other.test', 403],
  ])
    expect((await ask(server, path, { origin }, 'POST')).status).toBe(status);
  await SocketClient.join({ localLink: `${server.localLink}games/` }, code, {}, { origin: 'https://afar.test' });
  pretendToBeOnTheLan();
  expect((await ask(server, '/tv', { host: LAN_HOST })).status).toBe(200);
});

test('the second port gives the LAN addresses only to a page of this machine, and closes with the server', async () => {
  const server = await createServer({ port: 0, host: '127.0.0.1', inviteUrl: 'https://afar.test' });
  onTestFinished(server.close);
  const { ownLinks, invite } = JSON.parse((await ask(server, '/api/server')).body);
  expect(invite).toBe('https://afar.test/');
  const from = (origin) => ask(new URL(ownLinks), '/', { origin });
  expect(JSON.parse((await from('http://localhost:3000')).body)).toEqual(server.links);
  for (const origin of ['https://afar.test', 'http://localhost.afar.test', ''])
    expect(await from(origin)).toMatchObject({ status: 403, body: '' });
  await server.close();
  await expect(from('http://localhost:3000')).rejects.toThrow();
});

test('the terminal prints the link from afar, and keeps the teacher’s link local', async () => {
  const run = startLantern(['party', '--class', '--port', '0', '--host', '127.0.0.1'], {
    LANTERN_INVITE_URL: inviteUrl,
  });
  await vi.waitUntil(() => run.stderr.includes('Ctrl-C'), { timeout: 20_000 });
  expect(run.stderr).toMatch(
    /Friends open +http:\/\/127\S+\/r\/(\w{4})\n +From afar +https:\/\/afar.test\/games\/r\/\1\n/,
  );
  expect(run.stderr).toMatch(/ http:\/\/127\S+#host=/);
});

test.each([
  ['afar.test', /Give a URL/],
  ['https://afar.test/r/ABCD', /address of the home page/],
])('--invite-url %s is refused', async (url, message) => {
  expect(await lantern(['serve', '--invite-url', url])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});
