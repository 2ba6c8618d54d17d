import { expect, test } from 'vitest';
import { CLOSE } from '../../../shared/protocol.ts';
import { Party } from '../../support/party.ts';

test('nobody is told of a change until it is stored, and one member’s changes keep their order', async () => {
  const { party, host, guests } = await Party.of('riddle', {}, 'Bo');
  await party.start(host);
  const release = party.store.hold();
  const [heard, own] = [guests[0].messages.length, host.messages.length];
  await host.play({ say: 1 });
  await host.send({ type: 'chat', text: 'done' });
  await host.play({ say: 2 });
  const late = await party.join('Cy', { role: 'spectator' });
  expect([guests[0].messages.length, late.messages.length]).toEqual([heard, 0]);
  release();
  await party.pass(0);
  const told = host.messages.slice(own).filter(({ type }) => type !== 'room');
  expect(told.map(({ type }) => type)).toEqual(['patch', 'chat', 'patch']);
  expect([host.view.mine, party.store.match.state.said, late.view.silent]).toEqual([[2], { player1: 2 }, ['player2']]);
  expect(party.store.rooms).toEqual([party.live.room]);
});

test('a change that cannot be stored is refused, and the match pauses with a notice until the store is back', async () => {
  const { party, host, guests } = await Party.of('riddle', {}, 'Bo');
  await party.start(host);
  const [before, heard] = [party.live.room, guests[0].messages.length];
  party.store.failing = true;
  expect(await host.play({ say: 1 })).toBe('not-saved');
  expect((await party.join('Cy')).closeCode).toBe(CLOSE.tryLater);
  expect([party.live.latest === before, party.match.latest.state.said]).toEqual([true, {}]);
  expect(guests[0].messages.slice(heard)).toMatchObject([{ type: 'room', phase: 'paused', pausedBy: 'storage' }]);
  await party.pass(5000);
  party.store.failing = false;
  await party.pass(1000);
  expect(party.logged.flat().filter((line) => /saved/.test(line))).toEqual([
    'Rooms cannot be saved, so their matches are paused: The disk is full.',
    'Rooms are being saved again, and their matches go on',
  ]);
  expect(await host.play({ say: 1 })).toBeUndefined();
});

test('the game hears of a departure once the store is back, and no deadline has passed', async () => {
  const { party, host, guests } = await Party.of('riddle', {}, 'Bo');
  await party.start(host);
  party.store.failing = true;
  await guests[0].drop();
  await party.pass(15_000);
  expect([host.view.round, host.view.silent]).toEqual([1, ['player1', 'player2']]);
  party.store.failing = false;
  await party.pass(1000);
  expect([host.view.round, host.view.silent]).toEqual([1, ['player1']]);
  await party.pass(10_000);
  expect(host.view.round).toBe(2);
});

test('real-time play that cannot be stored stops within a second, and counts down when it can', async () => {
  const { party, host } = await Party.of('pacman', { ghosts: 0 });
  await party.start(host);
  party.store.failing = true;
  await party.pass(10_000);
  const { tick } = host;
  expect([tick <= 8, host.room.pausedBy]).toEqual([true, 'storage']);
  party.store.failing = false;
  await party.pass(1000);
  expect([host.room.phase, host.room.match.countdown >= 3000, party.store.match.tick]).toEqual(['playing', true, tick]);
});

test('real-time play does not wait for the store, and is written once a second', async () => {
  const { party, host } = await Party.of('pacman', { ghosts: 0 });
  await party.start(host);
  party.store.transactions = [];
  await party.pass(3000);
  expect(party.store.transactions).toHaveLength(3);
  expect(party.store.match.tick).toBeGreaterThanOrEqual(host.tick - 8);
  party.store.hold();
  await host.play({ type: 'steer', direction: 'left' });
  await party.pass(2000);
  expect(host.tick).toBe(40);
  expect(host.view.score).toBeGreaterThan(0);
});

test('but it stops for a store that hangs', async () => {
  const { party, host } = await Party.of('pacman', { ghosts: 0 });
  await party.start(host);
  const release = party.store.hold();
  await party.pass(60_000);
  expect([host.tick <= 32, host.room.pausedBy]).toEqual([true, 'storage']);
  release();
  await party.pass(1000);
  expect(host.room.phase).toBe('playing');
});

test('someone who falls behind while their hello is being stored still gets their token', async () => {
  const { party } = await Party.of('pacman');
  const release = party.store.hold();
  const bo = await party.join('Bo');
  party.live.clients.setBehind(bo.connection, true);
  release();
  await party.pass(0);
  party.live.clients.setBehind(bo.connection, false);
  await party.pass(0);
  expect(bo.member(bo.id)).toMatchObject({ name: 'Bo', away: false });
});

test('the result of a real-time match is stored before it is told', async () => {
  const { party, host } = await Party.of('pacman', { maze: '####\n#Po#\n####' });
  await party.start(host);
  const release = party.store.hold();
  await host.play({ type: 'steer', direction: 'right' });
  await party.pass(500);
  expect([host.room.phase, host.view.result]).toEqual(['playing', null]);
  release();
  await party.pass(0);
  expect([host.room.phase, host.view.result]).toEqual(['over', 'pacman']);
});

test('messages do not pile up without end behind a stuck store', async () => {
  const { party, host } = await Party.of('pacman');
  party.store.hold();
  for (let line = 0; line <= 1000; line++) host.submit({ type: 'chat', text: 'hello?' });
  expect(await host.send({ type: 'chat', text: 'hello?' })).toBe('room-busy');
});

test('a socket that closes while its hello is being stored leaves a member who is away', async () => {
  const { party, host } = await Party.of('pacman');
  const release = party.store.hold();
  await (await party.join('Bo')).drop();
  release();
  await party.pass(0);
  expect(host.room.members[1]).toMatchObject({ name: 'Bo', away: true });
});

test('that limit is for the whole room, and counts the messages that wait behind a hello', async () => {
  const { party, host } = await Party.of('pacman');
  const release = party.store.hold();
  for (let guests = 0; guests < 10; guests++) {
    const guest = await party.join('Bo');
    for (let line = 0; line < 99; line++) guest.submit({ type: 'chat', text: 'hello?' });
  }
  expect(await host.send({ type: 'chat', text: 'hello?' })).toBe('room-busy');
  release();
  await party.pass(0);
  expect(await host.send({ type: 'chat', text: 'hello!' })).toBeUndefined();
});

test('a player whose move hangs and then fails still has the time that was left when they made it', async () => {
  const { party, host } = await Party.of('riddle');
  await party.start(host);
  await party.pass(5000);
  const release = party.store.hold();
  await host.play({ say: 1 });
  await party.pass(20_000);
  party.store.failing = true;
  release();
  await party.pass(0);
  party.store.failing = false;
  await party.pass(1000);
  expect([host.last('error').code, host.view.round, host.room.match.now]).toEqual(['not-saved', 1, 5000]);
});

test('a store that takes seconds for each write pauses real-time play before it is four seconds ahead', async () => {
  const { party, host } = await Party.of('pacman', { ghosts: 0 });
  await party.start(host);
  const save = party.store.save.bind(party.store);
  party.store.save = async (writes) => {
    await new Promise((resolve) => party.clock.at(party.clock.now() + 2500, resolve));
    return save(writes);
  };
  for (let tick = 0; tick < 160; tick++) {
    await party.pass(125);
    expect(host.tick - party.store.match.tick).toBeLessThan(32);
  }
  expect(host.all('room').map(({ pausedBy }) => pausedBy)).toContain('storage');
});

test('any write that succeeds ends the pause for storage', async () => {
  const { party, host } = await Party.of('riddle');
  party.store.failing = true;
  expect(await host.send({ type: 'start' })).toBe('not-saved');
  party.store.failing = false;
  await host.send({ type: 'start' });
  expect([host.room.phase, await host.play({ say: 1 })]).toEqual(['playing', undefined]);
});

test('a hello that is refused because the server is stopping leaves no member behind', async () => {
  const { party, host } = await Party.of('riddle');
  const release = party.store.hold();
  await host.send({ type: 'chat', text: 'this write is slow' });
  const bo = await party.join('Bo');
  const closing = party.registry.close();
  release();
  expect([await closing, bo.last('error').code]).toEqual([true, 'room-moving']);
  expect(party.store.rooms[0].members.map(({ name }) => name)).toEqual(['Ann']);
});
