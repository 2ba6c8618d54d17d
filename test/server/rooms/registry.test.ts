import { expect, test } from 'vitest';
import { drawCode, isRude } from '../../../server/rooms/codes.ts';
import { EMPTY_MS, UNUSED_MS } from '../../../server/rooms/state/lifetime.ts';
import { Party } from '../../support/party.ts';

test('codes are four plain consonants, never rude and never twice', () => {
  const taken = new Set<string>();
  for (let room = 0; room < 10_000; room++) taken.add(drawCode((code) => taken.has(code)));
  expect(taken.size).toBe(10_000);
  expect([...taken].filter((code) => !/^[^AEIOUYGNQV\d]{4}$/.test(code) || isRude(code))).toEqual([]);
  expect(['FCKD', 'SHTS', 'KKKB', 'BWTF', 'BCDF'].map(isRude)).toEqual([true, true, true, true, false]);
});

test('an empty room expires, and one with somebody in it does not', async () => {
  const { party, host } = await Party.of('pacman');
  const unused = await party.registry.create('here');
  await party.pass(UNUSED_MS + 30_000);
  expect(party.registry.find(unused.code)).toBeUndefined();
  await party.pass(EMPTY_MS);
  await host.drop();
  await party.pass(EMPTY_MS - 1000);
  expect(party.live).toBeDefined();
  await party.pass(31_000);
  expect(party.live).toBeUndefined();
  expect(party.store.rooms).toEqual([]);
});

test('an idle room sets no timer', async () => {
  const party = await Party.open();
  const chores = party.clock.timers;
  await party.join('Ann', { token: party.hostToken });
  await party.registry.create('here');
  expect(party.clock.timers).toBe(chores);
});

test('rooms are limited for the server and for an address, even when they are asked for at once', async () => {
  const { registry } = await Party.open({ maxRooms: 4, maxPerAddress: 2 });
  const answers = await Promise.all(['here', 'here', 'there', 'there', 'far'].map((from) => registry.create(from)));
  expect(answers.map((answer) => answer.token !== undefined || answer.code)).toEqual([
    true,
    'too-many-rooms',
    true,
    true,
    'server-full',
  ]);
});

test.each([
  [19, expect.stringMatching(/^[A-Z]{4}$/)],
  [20, 'server-busy'],
])('when %i codes in a row are taken elsewhere, the answer is %s', async (taken, answer) => {
  const party = await Party.open();
  let draws = 0;
  party.store.add = async () => ++draws > taken;
  expect((await party.registry.create('here')).code).toEqual(answer);
});

test('a room that cannot be stored is not made', async () => {
  const party = await Party.open();
  party.store.failing = true;
  expect((await party.registry.create('here')).code).toBe('not-saved');
  expect(party.registry.all).toHaveLength(1);
});
