import { describe, expect, test } from 'vitest';
import { CLOSE } from '../../../shared/protocol.ts';
import { Party } from '../../support/party.ts';

describe('joining', () => {
  test('the token makes its holder the host, whoever came first', async () => {
    const party = await Party.open();
    const early = await party.join('Bo');
    expect(early.room.host).toBeNull();
    const host = await party.join('Ann', { token: party.hostToken });
    expect(host.messages.map(({ type }) => type)).toEqual(['welcome', 'room']);
    expect(host.token).toBe(party.hostToken);
    expect(early.room.host).toBe(host.id);
  });

  test('a token that the room does not know makes a new member with a new token', async () => {
    const { party, host } = await Party.of('pacman');
    const stranger = await party.join('Ann', { token: 'made-up' });
    expect(stranger.id).not.toBe(host.id);
    expect(stranger.token).not.toBe('made-up');
  });

  test('tokens are neither stored nor told to others', async () => {
    const { party, host, guests } = await Party.of('pacman', {}, 'Bo');
    const elsewhere = JSON.stringify([party.store.rooms, party.logged]);
    expect(elsewhere + guests[0].frames.join()).not.toContain(host.token);
    expect(elsewhere + host.frames.join()).not.toContain(guests[0].token);
  });

  test('the 151st member is refused, until one has been gone a while', async () => {
    const { party, guests } = await Party.of('pacman', {}, ...Array(149).fill('Guest'));
    const late = await party.join('Late');
    expect(late.last('error')).toMatchObject({ code: 'room-full', message: expect.stringContaining('150') });
    expect(late.closeCode).toBe(CLOSE.refused);
    await guests[5].drop();
    await party.pass(30_000);
    const later = await party.join('Later');
    expect(later.room.members).toHaveLength(150);
    expect(later.member(guests[5].id)).toBeUndefined();
  });

  test('twelve people have twelve looks', async () => {
    const { host } = await Party.of('pacman', {}, ...Array(11).fill('Guest'));
    expect(new Set(host.room.members.map(({ colour }) => colour)).size).toBe(12);
  });

  test('a big screen uses nobody’s token, takes no seat, gives no orders, and leaves no trace', async () => {
    const { party, host } = await Party.of('pacman');
    const tv = await party.join('TV', { role: 'display', token: host.token });
    expect(host.closeCode).toBeUndefined();
    expect(tv.token).not.toBe(host.token);
    expect(tv.seats).toEqual([]);
    expect(await tv.send({ type: 'sit', seat: 'ghost1' })).toBe('display-only');
    await tv.drop();
    expect(host.room.members).toHaveLength(1);
  });
});

describe('names', () => {
  const family = '👨‍👩‍👧‍👦';
  test.each([
    ['  Bo \n Peep ', 'Bo Peep'],
    ['', 'Guest 1'],
    ['\u200b\u3164 ', 'Guest 1'],
    ['ann', 'ann 2'],
    ['\u202eevil\u001b[2J', 'evil [2J'],
    ['<b>Bo</b>', '<b>Bo</b>'],
    [family.repeat(24), family.repeat(24)],
  ])('%j becomes %j', async (typed, name) => {
    const { host } = await Party.of('pacman', {}, typed);
    expect(host.room.members[1].name).toBe(name);
  });

  test('a long name that is taken is still within the limit', async () => {
    const { host } = await Party.of('pacman', {}, 'x'.repeat(24), 'x'.repeat(24));
    expect(host.room.members[2].name).toBe(`${'x'.repeat(21)} 2`);
  });

  test.each([['x'.repeat(25)], [`e${'\u0301'.repeat(1000)}`]])('a name over the limit is refused', async (name) => {
    const { host, guests } = await Party.of('pacman', {}, name);
    expect(guests[0].last('error')).toMatchObject({ code: 'name-too-long', details: { limit: 24 } });
    expect(await host.send({ type: 'rename', name })).toBe('name-too-long');
    expect(host.room.members.map((member) => member.name)).toEqual(['Ann']);
  });
});

describe('the host role', () => {
  test('passes after 30 s to the person who has been there longest, and stays there', async () => {
    const { party, host } = await Party.of('pacman');
    await party.join('Bot', { role: 'program' });
    const [asleep, heir] = [await party.join('Bo'), await party.join('Cy'), await party.join('Di')];
    await asleep.drop();
    await host.drop();
    await party.pass(29_999);
    expect(heir.room.host).toBe(host.id);
    await party.pass(1);
    expect(heir.room.host).toBe(heir.id);
    expect((await party.join('Ann', { token: host.token })).room.host).toBe(heir.id);
  });

  test('stays with a host who is back in time', async () => {
    const { party, host, guests } = await Party.of('pacman', {}, 'Bo');
    await host.drop();
    await party.pass(20_000);
    await party.join('Ann', { token: host.token });
    await party.pass(60_000);
    expect(guests[0].room.host).toBe(host.id);
  });

  test('passes at once when the host leaves, whose seat is freed', async () => {
    const { host, guests } = await Party.of('pacman', {}, 'Bo');
    await host.send({ type: 'leave' });
    expect(host.closeCode).toBe(CLOSE.left);
    expect(guests[0].room.host).toBe(guests[0].id);
    expect(guests[0].seat('pacman').member).toBeNull();
  });

  test('passes when the creator never comes', async () => {
    const party = await Party.open();
    const guest = await party.join('Bo');
    await party.pass(30_000);
    expect(guest.room.host).toBe(guest.id);
  });

  test.each([
    { type: 'choose', game: 'pacman' },
    { type: 'configure', options: {} },
    { type: 'bot', seat: 'pacman', bot: 'expert' },
    { type: 'start' },
    { type: 'pause' },
    { type: 'resume' },
    { type: 'stop' },
  ])('is needed for $type, and the host hears nothing of an attempt', async (message) => {
    const { host, guests } = await Party.of('pacman', {}, 'Bo');
    const heard = host.messages.length;
    expect(await guests[0].send(message)).toBe('host-only');
    expect(host.messages).toHaveLength(heard);
  });
});

describe('chat', () => {
  test('reaches everyone, and a latecomer gets the last 30 lines', async () => {
    const { party, host, guests } = await Party.of('pacman', {}, 'Bo');
    for (let line = 1; line <= 35; line++) await host.send({ type: 'chat', text: ` line ${line}\n` });
    expect(guests[0].all('chat')).toHaveLength(35);
    const lines = (await party.join('Cy')).all('chat');
    expect(lines).toHaveLength(30);
    expect(lines.at(-1)).toMatchObject({ id: 35, member: host.id, name: 'Ann', text: 'line 35' });
  });

  test.each([
    ['é'.normalize('NFD').repeat(500), undefined],
    ['x'.repeat(501), 'chat-too-long'],
    [' \n', 'chat-empty'],
  ])('is limited in characters as people count them', async (text, refusal) => {
    const { host } = await Party.of('pacman');
    expect(await host.send({ type: 'chat', text })).toBe(refusal);
  });
});
