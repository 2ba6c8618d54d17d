import { expect, test } from 'vitest';
import { exposureOf } from '../../../server/net/http/exposure.ts';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const visit = ({ port }, path = 'tv', headers = {}) => fetch(`http://127.0.0.1:${port}/${path}`, { headers });

async function expectQuestion(response, code) {
  expect([response.status, response.redirected]).toEqual([200, false]);
  expect(await response.text()).not.toContain(code);
}

test.each(['tv', 'tv/', 'TV', 'Tv'])('/%s leads to the party’s big screen, and is not cached', async (path) => {
  const server = await serve();
  await server.openParty();
  const code = await server.openParty(true);
  expect((await visit(server, path)).url).toBe(`http://127.0.0.1:${server.port}/r/${code}/tv`);
  const { headers } = await fetch(server.localLink + path, { redirect: 'manual' });
  expect(headers.get('cache-control')).toBe('no-store');
});

test('with no party, /tv asks for a code', async () => {
  await expectQuestion(await visit(await serve()), '/r/');
});

test.each([
  ['a public address', { publicUrl: 'https://party.test/' }, {}],
  ['an invite URL', { inviteUrl: 'https://party.test/' }, {}],
  ['a password', { password: 'moth' }, {}],
  ['a trusted proxy', { trustProxy: ['127.0.0.1'] }, {}],
  ['a tunnel that it was not told of', {}, { 'x-forwarded-for': '127.0.0.1' }],
])('with %s, /tv asks for the code, even on loopback', async (_name, options, headers) => {
  const server = await serve(options);
  const code = await server.openParty();
  await expectQuestion(await visit(server, 'tv', headers), code);
});

test.each([{ locked: true }, { listed: false }, { hideCode: true }])(
  '/tv asks for the code of a party with %j',
  async (settings) => {
    const server = await serve();
    const code = await server.openParty();
    const host = await SocketClient.join(server, code);
    host.send({ type: 'settings', settings });
    await expect.poll(() => host.room.settings).toMatchObject(settings);
    await expectQuestion(await visit(server), code);
  },
);

test('a party on a server that strangers may reach is not listed, and /tv asks even once it is', async () => {
  const server = await serve({ password: 'moth' });
  const code = await server.openParty();
  const host = await SocketClient.join(server, code);
  expect(await (await visit(server, 'api/rooms')).json()).toEqual([]);
  host.send({ type: 'settings', settings: { listed: true } });
  await host.until(() => host.room.settings.listed);
  await expectQuestion(await visit(server), code);
});

test.each([
  ['192.168.1.20', true],
  ['::ffff:10.0.0.7', true],
  ['fd00::7', true],
  ['172.32.0.1', false],
  ['::ffff:203.0.113.9', false],
  ['2001:db8::1', false],
])('a visitor from %s is led to the party: %s', (address, expected) => {
  const visitor = { socket: { remoteAddress: address }, headers: {} };
  expect(exposureOf({}).mayRevealCode({ settings: { locked: false, listed: true } }, visitor)).toBe(expected);
});
