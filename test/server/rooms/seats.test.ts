import { expect, test } from 'vitest';
import { Party } from '../../support/party.ts';

test('players are seated unasked; spectators, programs and the sixth player are not', async () => {
  const { party, host } = await Party.of('pacman');
  const others = [await party.join('Eye', { role: 'spectator' }), await party.join('Code', { role: 'program' })];
  for (const name of 'BCDEF') others.push(await party.join(name));
  expect([host, ...others].map((guest) => guest.seats.join())).toEqual([
    'pacman',
    '',
    '',
    'ghost1',
    'ghost2',
    'ghost3',
    'ghost4',
    '',
  ]);
  await host.send({ type: 'stand', seat: 'pacman' });
  expect(host.seats).toEqual([]);
  expect(others.at(-1).seats).toEqual(['pacman']);
});

test('sitting gives up the seat that the room picked, and adds to those that were asked for', async () => {
  const { host } = await Party.of('pacman');
  await host.send({ type: 'sit', seat: 'ghost2' });
  expect(host.seats).toEqual(['ghost2']);
  await host.send({ type: 'sit', seat: 'ghost4' });
  expect(host.seats).toEqual(['ghost2', 'ghost4']);
});

test('one who asks by name gets a seat that was picked for another, who is given a free one', async () => {
  const { host, guests } = await Party.of('pacman', {}, 'Bo');
  await guests[0].send({ type: 'sit', seat: 'pacman' });
  expect([host.seats, guests[0].seats]).toEqual([['ghost1'], ['pacman']]);
  expect(await host.send({ type: 'sit', seat: 'pacman' })).toBe('seat-taken');
});

test('each of a member’s seats has keys of its own, and two seats can trade', async () => {
  const { host } = await Party.of('pacman');
  const keys = () => host.seats.map((id) => host.seat(id).keys);
  for (const seat of ['pacman', 'ghost1', 'ghost2']) await host.send({ type: 'sit', seat });
  expect(keys()).toEqual(['arrows', 'wasd', 'ijkl']);
  await host.send({ type: 'sit', seat: 'pacman', keys: 'ijkl' });
  expect(keys()).toEqual(['ijkl', 'wasd', 'arrows']);
});

test('a bot that the host places stays until it is the last seat and someone new comes', async () => {
  const { party, host } = await Party.of('pacman', { ghosts: 1 });
  await host.send({ type: 'bot', seat: 'pacman', bot: 'random' });
  expect(host.seats).toEqual(['ghost1']);
  expect(host.seat('pacman')).toMatchObject({ member: null, bot: 'random' });
  expect((await party.join('Bo')).seats).toEqual(['pacman']);
});

test.each([
  [{ type: 'sit', seat: 'ghost9' }, 'no-such-seat'],
  [{ type: 'sit', seat: '__proto__' }, 'no-such-seat'],
  [{ type: 'stand', seat: 'ghost1' }, 'not-your-seat'],
  [{ type: 'bot', seat: 'pacman', bot: 'blinky' }, 'no-such-bot'],
  [{ type: 'bot', seat: 'pacman', bot: 'constructor' }, 'no-such-bot'],
  [{ type: 'choose', game: 'chess' }, 'no-such-game'],
  [{ type: 'choose', game: 'pacman', options: { pace: 'fast' } }, 'bad-options'],
  [{ type: 'configure', options: { gosts: 2 } }, 'bad-options'],
  [{ type: 'configure', options: { ghosts: 6 } }, 'too-many-ghosts'],
  [{ type: 'input', seat: 'pacman', input: { type: 'steer', direction: 'up' } }, 'no-match'],
  [{ type: 'pause' }, 'no-match'],
])('%j is refused as %s, and changes nothing', async (message, code) => {
  const { party, host } = await Party.of('pacman');
  const before = party.live.room;
  expect(await host.send(message)).toBe(code);
  expect(party.live.room).toBe(before);
  expect(host.closeCode).toBeUndefined();
});

test('new options keep the seats that remain; a new game seats everyone afresh', async () => {
  const { host, guests } = await Party.of('pacman', {}, 'Bo', 'Cy');
  await guests[0].send({ type: 'sit', seat: 'ghost4' });
  await host.send({ type: 'configure', options: { ghosts: 2 } });
  expect([host, ...guests].map((guest) => guest.seats.join())).toEqual(['pacman', 'ghost1', 'ghost2']);
  await host.send({ type: 'choose', game: 'riddle' });
  expect([host, ...guests].map((guest) => guest.seats.join())).toEqual(['player1', 'player2', 'player3']);
});

test('a private option is told to nobody, and outlasts changes to the others', async () => {
  const { party, host, guests } = await Party.of('riddle', { secret: 'swordfish' }, 'Bo');
  await host.send({ type: 'configure', options: { rounds: 5 } });
  expect(guests[0].room.options).toEqual({ rounds: 5 });
  expect(guests[0].room.lobby.preview.letters).toBe(9);
  expect(JSON.stringify([host.frames, guests[0].frames, party.logged])).not.toContain('swordfish');
  await host.send({ type: 'configure', options: { secret: null } });
  expect(guests[0].room.options).toEqual({ rounds: 5, secret: 'plain' });
});

test('in mid-match a newcomer takes over a bot, a spectator may, and nobody takes a person’s seat', async () => {
  const { party, host } = await Party.of('pacman');
  await party.start(host);
  await party.pass(1000);
  const player = await party.join('Bo');
  const watcher = await party.join('Cy', { role: 'spectator' });
  expect(player.seats).toEqual(['ghost1']);
  expect(watcher.view).toEqual(host.view);
  expect(await watcher.send({ type: 'sit', seat: 'ghost1' })).toBe('seat-taken');
  expect(await watcher.send({ type: 'sit', seat: 'ghost2' })).toBeUndefined();
  expect(await watcher.play({ type: 'steer', direction: 'up' })).toBeUndefined();
  expect(await watcher.play({ type: 'steer', direction: 'up' }, 'ghost1')).toBe('not-your-seat');
});

test('the seat of someone who is away is safe for 30 s, and theirs until someone asks for it', async () => {
  const { party, host, guests } = await Party.of('pacman', { ghosts: 1, pace: 2000 }, 'Bo', 'Cy');
  const [away, waiting] = guests;
  await party.start(host);
  await away.drop();
  await party.pass(29_000);
  expect(await waiting.send({ type: 'sit', seat: 'ghost1' })).toBe('seat-taken');
  await party.pass(1000);
  expect(host.seat('ghost1')).toMatchObject({ member: away.id, open: true });
  expect(await waiting.send({ type: 'sit', seat: 'ghost1' })).toBeUndefined();
});
