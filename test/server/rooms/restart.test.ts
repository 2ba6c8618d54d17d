import { describe, expect, test } from 'vitest';
import { BREAK_MS, NIGHT_MS } from '../../../server/rooms/state/lifetime.ts';
import { REGROUP_MS } from '../../../server/rooms/state/restart.ts';
import { decodeDocument } from '../../../server/store/documents.ts';
import { Party } from '../../support/party.ts';
import { riddle } from '../../support/riddle.ts';

const HOUR = 60 * 60_000;

test('a real-time match comes back paused, at most a second behind, and counts down when its players are back', async () => {
  const { party, host, guests } = await Party.of('pacman', { ghosts: 1 }, 'Bo');
  await party.start(host);
  await party.pass(4444);
  await party.crash(HOUR);
  await party.pass(10_000);
  const ann = await party.rejoin(host);
  expect([ann.room.phase, ann.room.pausedBy, ann.seats]).toEqual(['paused', 'restart', ['pacman']]);
  expect(host.view.turn - ann.view.turn).toBeLessThanOrEqual(8);
  expect(ann.tick).toBeGreaterThan(host.tick);
  const { turn } = ann.view;
  const bo = await party.rejoin(guests[0]);
  expect([bo.room.phase, bo.seats, bo.room.host]).toEqual(['playing', ['ghost1'], ann.id]);
  await party.pass(3000);
  expect(ann.view.turn).toBe(turn);
  await party.pass(250);
  expect(ann.view.turn).toBeGreaterThan(turn);
});

describe('a round that waits for Bo', () => {
  async function crashed() {
    const { party, host, guests } = await Party.of('riddle', {}, 'Bo');
    await party.start(host);
    await host.play({ say: 4 });
    await party.crash(HOUR);
    return { party, ann: await party.rejoin(host), bo: guests[0] };
  }

  test('is not played without him for being slower to come back, nor for the time that the server was down', async () => {
    const { party, ann, bo } = await crashed();
    await party.pass(REGROUP_MS - 1);
    await party.rejoin(bo);
    await party.pass(9000);
    expect(ann.view).toMatchObject({ round: 1, mine: [4], silent: ['player2'] });
  });

  test('still waits for him after a second crash', async () => {
    const { party, ann } = await crashed();
    await party.crash();
    expect((await party.rejoin(ann)).room.pausedBy).toBe('restart');
  });

  test.each(['in time', 'at the host’s word'])('goes on without him %s', async (how) => {
    const { party, ann } = await crashed();
    if (how !== 'in time') await ann.send({ type: 'resume' });
    expect(ann.room.phase).toBe(how === 'in time' ? 'paused' : 'playing');
    await party.pass(REGROUP_MS);
    expect([ann.room.phase, ann.view.round]).toEqual(['playing', 2]);
  });
});

test('the host’s pause, the chat, the night’s scores and an open vote all outlast a crash', async () => {
  const { party, host, guests } = await Party.of('riddle', { rounds: 1 }, 'Bo');
  await party.start(host);
  await party.pass(10_000);
  await host.send({ type: 'chat', text: 'again!' });
  await host.send({ type: 'poll' });
  await host.send({ type: 'vote', game: 'wumpus' });
  await party.crash(HOUR);
  const ann = await party.rejoin(host);
  await party.rejoin(guests[0]);
  expect([ann.room.night, ann.room.poll, ann.all('chat')]).toEqual([host.room.night, host.room.poll, host.all('chat')]);
  expect(ann.room.night.scores).toHaveLength(2);

  await ann.send({ type: 'start' });
  await ann.send({ type: 'pause' });
  await party.crash();
  const again = await party.rejoin(host);
  await party.pass(REGROUP_MS);
  expect(again.room.pausedBy).toBe('host');
});

test('`lantern party` goes on with tonight’s room, and not with another night’s', async () => {
  const party = await Party.open({ festive: true });
  await party.join('Ann');
  await party.crash(HOUR);
  expect(await party.registry.openParty()).toBe(party.code);
  await party.crash(NIGHT_MS);
  expect(await party.registry.openParty()).not.toBe(party.code);
});

test.each([
  [60_000, true],
  [BREAK_MS, false],
])('a party that was in use 18.5 hours after it began, %i ms ago, goes on: %s', async (downMs, goesOn) => {
  const party = await Party.open({ festive: true });
  await party.join('Ann');
  party.clock.jump(18.5 * HOUR);
  await party.pass(0);
  await party.crash(downMs);
  expect((await party.registry.openParty()) === party.code).toBe(goesOn);
});

test('a night that has reached its podium is not taken up again', async () => {
  const party = await Party.open({ festive: true });
  await (await party.join('Ann')).send({ type: 'podium' });
  await party.crash(1000);
  expect(await party.registry.openParty()).not.toBe(party.code);
});

test('a party that is started afresh is the one that goes on, even if the clock was set back', async () => {
  const party = await Party.open({ festive: true });
  await party.crash();
  party.clock.dateAhead = -2 * HOUR;
  const fresh = await party.registry.openParty(true);
  await party.pass(0);
  await party.crash();
  expect([fresh === party.code, await party.registry.openParty()]).toEqual([false, fresh]);
});

test.each([
  ['is cut short', (text) => text.slice(0, 200), /It is damaged/],
  ['is of a later format', (text) => text.replace('"format":4', '"format":99'), /newer version of Lantern/],
  ['has a later game', (text) => text.replace('"riddle":1', '"riddle":2'), /newer version of the game "riddle"/],
  ['has a game that is not here', (text) => text.replaceAll('riddle', 'chess'), /"chess" is not on this server/],
  ['has lost its state', (text) => text.replace('"said"', '"sad"'), /cannot be read/],
])('a room that %s is reported and left as it is, and the others load', async (_, spoil, cause) => {
  const { party, host } = await Party.of('riddle', { secret: 'swordfish' });
  await party.start(host);
  const other = await party.registry.create('here');
  const documents = party.store.documents.get(party.code);
  for (const document of Object.values(documents)) {
    document.snapshot = spoil(JSON.stringify(decodeDocument(document)));
    document.delta = null;
  }
  const spoilt = structuredClone(documents);
  await party.crash();
  expect(party.registry.all.map(({ room }) => room.code)).toEqual([other.code]);
  expect(party.logged.at(-1)[0]).toMatch(cause);
  expect(JSON.stringify(party.logged)).not.toContain('swordfish');
  await party.pass(HOUR);
  expect([...party.store.documents.values()]).toEqual([spoilt]);
});

test('a game whose format has gone up upgrades its match and its memory, once', async () => {
  const { party, host } = await Party.of('riddle', { rounds: 1 });
  await party.start(host);
  await host.play({ say: 1 });
  await party.start(host);
  const upgrade = ({ state, memory, ...kept }, from) => ({
    ...kept,
    state: { ...state, deadline: state.deadline + from },
    memory: memory * 10,
  });
  party.games = [{ ...riddle, rules: { ...riddle.rules, format: 2, upgrade } }];
  for (let restart = 0; restart < 2; restart++) {
    await party.crash();
    expect([(await party.rejoin(host)).view.deadline, party.live.room.memories.riddle]).toEqual([10_001, 10]);
  }
});
