import { expect, test } from 'vitest';
import { GATHER_MS } from '../../../server/sync/broadcaster.ts';
import { Party } from '../../support/party.ts';

const LARGE_MAP = Array.from({ length: 100 }, (_, row) => (row === 50 ? `#O${'#'.repeat(198)}` : '.'.repeat(200)));

const sentSince = ({ frames }, start) => frames.slice(start).map((frame) => JSON.parse(frame));

async function lobby(game = 'riddle', options = {}) {
  const { party, host } = await Party.of(game, options);
  const page = await party.join('Bo', { roomPatches: true });
  await party.pass(GATHER_MS);
  return { party, host, page, start: page.frames.length };
}

test('the first change goes out at once, and those that follow it are gathered into one patch', async () => {
  const { party, host, page, start } = await lobby();
  const wholeRooms = host.all('room').length;
  for (const name of ['Al', 'Alf', 'Alfa', 'Alfie']) await host.send({ type: 'rename', name });
  expect(sentSince(page, start)).toEqual([{ type: 'room-patch', patch: { members: { 0: { name: 'Al' } } } }]);
  await party.pass(GATHER_MS);
  expect([sentSince(page, start).length, page.room, host.all('room').length]).toEqual([2, host.room, wholeRooms + 4]);
});

test.each([
  ['a chat line', { type: 'chat', text: 'hello' }, 'chat'],
  ['a refusal', { type: 'start' }, 'error'],
])('gathered changes go out ahead of %s', async (_name, message, type) => {
  const { page } = await lobby();
  for (const name of ['Bea', 'Bel']) await page.send({ type: 'rename', name });
  await page.send(message);
  expect([page.member(page.id).name, page.messages.at(-1).type]).toEqual(['Bel', type]);
});

test('the start and the end of a match are not gathered, and come before their views', async () => {
  const { party, host, page } = await lobby('riddle', { rounds: 1 });
  await host.send({ type: 'rename', name: 'Al' });
  await party.start(host);
  expect(page.messages.slice(-2)).toMatchObject([{ phase: 'playing' }, { type: 'view' }]);
  await Promise.all([host, page].map((guest) => guest.play({ say: 1 })));
  await party.pass(0);
  expect(page.messages.slice(-2)).toMatchObject([{ phase: 'over' }, { type: 'patch', patch: { round: 2 } }]);
});

test('a large preview is sent once, however the rest of the room changes', async () => {
  const { party, host, page, start } = await lobby('lemmings', { map: LARGE_MAP.join('\n') });
  const cy = await party.join('Cy', { roomPatches: true, binary: true });
  for (const type of ['poll', 'podium', 'stop']) await host.send({ type });
  await party.pass(GATHER_MS);
  expect(JSON.stringify(page.room).length).toBeGreaterThan(20_000);
  expect(page.frames.slice(start).join('').length).toBeLessThan(1000);
  expect([page.room, cy.room]).toEqual([host.room, host.room]);
});

test('a client that joins or catches up while changes are being gathered ends with the same room', async () => {
  const { party, host, page } = await lobby();
  party.live.clients.setBehind(page.connection, true);
  await host.send({ type: 'rename', name: 'Al' });
  const cy = await party.join('Cy', { role: 'spectator', roomPatches: true });
  party.live.clients.setBehind(page.connection, false);
  await host.send({ type: 'rename', name: 'Ann' });
  await party.pass(GATHER_MS);
  expect([page.room, cy.room]).toEqual([host.room, host.room]);
});

test('a newcomer’s arrival goes out ahead of their first signal', async () => {
  const { party, page } = await lobby();
  await party.join('Cy', { role: 'spectator' });
  const di = await party.join('Di', { role: 'spectator' });
  party.live.clients.signal(di.connection, { type: 'signal', signal: { wave: true } });
  expect(page.member(page.last('signal').member).name).toBe('Di');
});
