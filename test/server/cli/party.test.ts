import { get } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { adviseOnConnecting, connectionAdvice } from '../../../server/cli/firewall.ts';
import { startLantern } from '../../support/cli.ts';
import { FakeClock } from '../../support/fake-clock.ts';
import { folderWith } from '../../support/folder.ts';
import { createRoom, serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

test('`lantern party` has one listed room, whose link leads straight in', async () => {
  const run = startLantern(['party', '--port', '0', '--host', '127.0.0.1']);
  const [, localLink, code] = await vi.waitUntil(
    () => /Friends open +(\S+\/)r\/([A-Z]{4})\n.*\1tv\n.*\/r\/\2\/tv/.exec(run.stderr),
    { timeout: 20_000 },
  );
  const ann = await SocketClient.join({ localLink }, code, { name: 'Ann' });
  await createRoom({ localLink });
  const listed = async () => (await fetch(`${localLink}api/rooms`)).json();
  expect([ann.room.host, await listed()]).toEqual([ann.id, [{ code, host: 'Ann', game: 'pacman', people: 1 }]]);
  ann.send({ type: 'settings', settings: { locked: true } });
  await expect.poll(listed).toEqual([]);
});

test('`lantern party` goes on with the same room, unless it is given --new', async () => {
  const env = { LANTERN_DATA: folderWith({})() };
  const codes = [];
  for (const flags of [[], [], ['--new']]) {
    const run = startLantern(['party', '--port', '0', '--host', '127.0.0.1', ...flags], env);
    codes.push((await vi.waitUntil(() => /\/r\/([A-Z]{4})\n/.exec(run.stderr), { timeout: 20_000 }))[1]);
    run.child.kill();
    await run.exit;
  }
  expect(codes.map((code) => code === codes[0])).toEqual([true, true, false]);
});

test('the host, and nobody else, is told each member’s lag', async () => {
  const clock = new FakeClock();
  const server = await serve({ clock });
  const code = await server.openParty();
  const [ann, bo] = [await SocketClient.join(server, code), await SocketClient.join(server, code)];
  bo.socket.pause();
  await clock.advance(1000);
  await clock.advance(120);
  bo.socket.resume();
  await bo.sync();
  ann.send({ type: 'lag' });
  // The ping went after 750 ms of silence.
  expect((await ann.until(() => ann.last('lag'))).members[bo.id]).toBe(370);
  expect((await bo.refusalOf('{"type":"lag"}')).code).toBe('host-only');
});

test('a visit from this machine does not count as another device', async () => {
  const server = await serve();
  await createRoom(server);
  expect(server.hasSeenOtherDevice()).toBe(false);
  // Only Linux has more than one loopback address.
  if (process.platform !== 'linux') return;
  await new Promise((resolve) => get(server.localLink, { localAddress: '127.0.0.2' }, resolve));
  expect(server.hasSeenOtherDevice()).toBe(true);
});

test.each([
  ['nobody comes', {}, [], [/No other device/]],
  ['a phone comes', { visited: true }, [], []],
  ['it runs in a container', { container: true, visited: true }, [/--public-url/], []],
  ['the host has given a public URL', { container: true, publicUrl: new URL('http://party.test/') }, [], []],
  ['it listens on loopback alone', { host: '127.0.0.1' }, [], []],
])('the advice at once, and after a minute, when %s', (_, { visited, container = false, ...flags }, atOnce, later) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const said = [];
  const server = { port: 3000, hasSeenOtherDevice: () => visited };
  adviseOnConnecting(server, { host: '0.0.0.0', ...flags }, (advice) => said.push(advice), container);
  vi.advanceTimersByTime(59_999);
  expect(said.splice(0)).toEqual(atOnce.map((advice) => expect.stringMatching(advice)));
  vi.advanceTimersByTime(1);
  expect(said).toEqual(later.map((advice) => expect.stringMatching(advice)));
});

test.each([
  ['win32', /Windows Security/],
  ['darwin', /System Settings/],
  ['linux', /ufw allow 8080\/tcp/],
])('when nobody has come, the advice on %s names its firewall', (platform, advice) => {
  expect(connectionAdvice(8080, platform)).toMatch(advice);
});
