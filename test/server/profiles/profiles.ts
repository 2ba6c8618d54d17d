import { expect, test } from 'vitest';
import { EMPTY_MS } from '../../../server/rooms/state/lifetime.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { PROFILE_LIMITS } from '../../../shared/profile-limits.ts';
import { Device, playDice } from '../../support/devices.ts';
import { DAY, gather } from './servers.ts';

const codeOf = async (device) => (await device.ask('POST', 'api/profile/code')).code;
const move = (device, code) => device.ask('POST', 'api/profile/move', { code });
const bestsOf = async (device) => (await device.profile()).bests.map(({ board, score }) => [board.level, score]).sort();

/** The tests that every database must pass. `place` gives the settings that open an empty one. */
export function profiles(place) {
  test('a profile has its settings, and only its own device reads it', async () => {
    const { server, devices } = await gather(place, 'Ann');
    const settings = { name: `'); drop table profiles; --\0 ёж 🏮`, look: '7', keys: '{}' };
    await devices[0].ask('PUT', 'api/profile', { ...settings, other: 'dropped' });
    expect(await devices[0].profile()).toEqual({ settings, solved: {}, bests: [], rooms: [], shelf: [], seasons: [] });
    expect((await devices[0].fetch('GET', 'api/profile')).headers.get('cache-control')).toBe('no-store');
    expect(await new Device(server).profile()).toBe('no-profile');
    expect((await fetch(new URL('api/profile', server.localLink))).status).toBe(400);
    for (const bad of ['{', '7', { look: '12' }, { name: 'x'.repeat(2001) }])
      expect(await devices[0].ask('PUT', 'api/profile', bad)).toBe('bad-request');
    expect((await devices[0].profile()).settings).toEqual(settings);
  });

  test('everyone at the table keeps the level and their own best, and a later room goes on from the host’s', async () => {
    const { devices, restart } = await gather(place, 'Ann', 'Bo');
    const [ann, bo] = devices;
    await ann.host(bo);
    await playDice(devices, [6, 2]);
    await playDice(devices, [3, 4]);
    await playDice(devices, [1, 0], { level: 'two' });
    const server = await restart(40 * DAY);
    expect([await bestsOf(ann), await bestsOf(bo)]).toEqual([
      [
        ['one', 6],
        ['two', 1],
      ],
      [['one', 4]],
    ]);
    await bo.host();
    expect(bo.client.room.lobby.preview).toEqual(['one']);
    const client = await ann.join(await server.openParty());
    await client.until(() => client.room.lobby.preview.length > 0);
    expect(client.room.lobby.preview).toEqual(['one']);
  });

  test('a profile lists the rooms that are still open, but none that it was removed from', async () => {
    const { server, devices } = await gather(place, 'Ann', 'Bo', 'Cy');
    const [ann, bo, cy] = devices;
    const code = await ann.host(bo, cy);
    bo.client.send({ type: 'leave' });
    ann.client.send({ type: 'remove', member: cy.client.id });
    await ann.client.until(() => ann.client.room.members.length === 1);
    const roomsOf = async (device) => (await device.profile()).rooms.map((room) => room.code);
    expect(await Promise.all(devices.map(roomsOf))).toEqual([[code], [code], []]);
    ann.client.send({ type: 'leave' });
    await ann.client.until(() => ann.client.closeCode);
    server.clock.skip(EMPTY_MS + 60_000);
    await expect.poll(() => roomsOf(bo)).toEqual([]);
  });

  test('a newcomer gets the look that they ask for, unless it is taken', async () => {
    const { devices } = await gather(place, 'Ann', 'Bo', 'Cy');
    const code = await devices[0].host();
    await devices[1].join(code, { look: 7 });
    const { room } = await devices[2].join(code, { look: 7 });
    expect(room.members.map(({ colour }) => colour)).toEqual([0, 7, 1]);
  });

  test('a code moves a profile once, however it is typed, and what the new device had joins it', async () => {
    const { devices } = await gather(place, 'Ann', 'Phone', 'Thief');
    const [ann, phone, thief] = devices;
    for (const [device, score, level] of [
      [ann, 6, 'one'],
      [ann, 2, 'two'],
      [phone, 6, 'two'],
      [phone, 1, 'one'],
    ]) {
      await device.host();
      await playDice([device], [score], { level });
      await device.shelve(device.name, device.name);
    }
    const [replaced, code] = [await codeOf(ann), await codeOf(ann)];
    expect(code).toMatch(/^[0-9A-HJKMNP-TV-Z]{4}-[0-9A-HJKMNP-TV-Z]{4}$/);
    expect(await move(thief, replaced)).toBe('wrong-move-code');
    const moved = await move(
      phone,
      ` ${code.toLowerCase().replace('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')}`,
    );
    expect(moved).toMatchObject({ settings: { name: 'Ann' }, solved: { dice: ['one', 'two'] } });
    expect([moved.shelf.map(({ name }) => name).sort(), moved.rooms.length]).toEqual([['Ann', 'Phone'], 4]);
    expect(await bestsOf(phone)).toEqual([
      ['one', 6],
      ['two', 6],
    ]);
    expect([await ann.profile(), await move(thief, code)]).toEqual(['no-profile', 'wrong-move-code']);
  });

  test('a code that is typed on its own device loses nothing, and of two who type one at once only one gets it', async () => {
    const { server, devices } = await gather(place, 'Ann');
    await devices[0].shelve('Birds', 'heron');
    expect((await move(devices[0], await codeOf(devices[0]))).shelf).toHaveLength(1);
    const code = await codeOf(devices[0]);
    const answers = await Promise.all([move(new Device(server), code), move(new Device(server), code)]);
    expect(answers.filter((answer) => answer === 'wrong-move-code')).toHaveLength(1);
  });

  test('a code lasts ten minutes, also over a restart', async () => {
    const { devices, restart } = await gather(place, 'Ann', 'Bo');
    const codes = [await codeOf(devices[0]), await codeOf(devices[1])];
    const server = await restart(9 * 60_000);
    expect((await move(new Device(server), codes[0])).settings.name).toBe('Ann');
    server.clock.skip(60_000);
    expect(await move(new Device(server), codes[1])).toBe('wrong-move-code');
  });

  test('wrong codes count with wrong room codes, and then even a right one is refused', async () => {
    const { server, devices } = await gather(place, 'Ann', 'Thief');
    const [ann, thief] = devices;
    const code = await codeOf(ann);
    thief.address = '198.51.100.1';
    const answers = [];
    // The allowance grows back by one guess in two seconds, so the guessing goes on until it is refused.
    while (answers.at(-1) !== 'too-many-guesses' && answers.length < 10 * LIMITS.wrongCodesPerMinute)
      answers.push(await move(thief, 'AAAA-AAAA'));
    expect(answers.length).toBeGreaterThan(LIMITS.wrongCodesPerMinute);
    await server.clock.whileStopped(async () => {
      await move(thief, 'AAAA-AAAA');
      expect(await move(thief, code)).toBe('too-many-guesses');
      expect(await thief.ask('GET', 'api/rooms/BCDF/matches')).toBe('too-many-guesses');
    });
    expect((await move(new Device(server), code)).settings.name).toBe('Ann');
  });

  test('deleting a profile removes its things, and its name from another host’s season', async () => {
    const { devices } = await gather(place, 'Ann', 'Bo');
    const [ann, bo] = devices;
    await bo.host(ann);
    await playDice([bo, ann], [6, 2]);
    const [{ id }] = (await bo.profile()).seasons;
    await ann.host(bo);
    await playDice(devices, [1, 6]);
    await bo.shelve('Birds', 'heron');
    await bo.ask('DELETE', 'api/profile');
    await playDice(devices, [1, 6]);
    expect([await bo.profile(), await ann.ask('GET', `api/seasons/${id}`)]).toEqual(['no-profile', 'no-such-season']);
    expect((await ann.season()).nights[0].people.map(({ name }) => name)).toEqual(['Ann', null]);
    await bo.ask('PUT', 'api/profile', {});
    expect(await bo.profile()).toEqual({ settings: {}, solved: {}, bests: [], rooms: [], shelf: [], seasons: [] });
  });

  test('an idle profile is removed in the end, unless it has a shelf', async () => {
    const { devices, restart } = await gather(place, 'Ann', 'Bo', 'Cy');
    const [ann, bo, cy] = devices;
    await bo.shelve('Birds', 'heron');
    await restart(300 * DAY);
    await cy.ask('PUT', 'api/profile', { name: 'Cy' });
    await restart((PROFILE_LIMITS.idleDays - 299) * DAY);
    await expect.poll(() => ann.profile()).toBe('no-profile');
    expect([(await bo.profile()).settings.name, (await cy.profile()).settings.name]).toEqual(['Bo', 'Cy']);
  });
}
