import { expect, test } from 'vitest';
import { standingsOf } from '../../../web-client/seasons/standings.ts';
import { Device, playDice } from '../../support/devices.ts';
import { DAY, gather } from './servers.ts';

const tableOf = ({ nights }) =>
  standingsOf(nights).map(({ name, points, wins, nights }) => [name, points, wins, nights]);

export function seasons(place) {
  test('a host’s nights add up, with their replays, over more time than other replays are kept', async () => {
    const { devices, restart } = await gather(place, 'Ann', 'Bo', 'Cy');
    const [ann, bo, cy] = devices;
    await cy.host();
    await playDice([cy], [3]);
    await ann.host(bo);
    await playDice([ann, bo], [5, 1]);
    await playDice([ann, bo], [5, 1]);
    await restart(35 * DAY);
    await expect.poll(async () => (await cy.profile()).bests[0].replay).toBeNull();
    bo.name = 'Bobby';
    await ann.host(bo, cy);
    await playDice(devices, [1, 5, 3]);

    const season = await bo.season();
    expect(season).toMatchObject({ host: 'Ann', relation: 'guest', me: season.nights[0].people[1].player });
    expect(tableOf(season)).toEqual([
      ['Ann', 22, 2, 2],
      ['Bobby', 14, 1, 2],
      ['Cy', 6, 0, 1],
    ]);
    const matches = await bo.ask('GET', `api/seasons/${season.id}/nights/${season.nights[0].id}/matches`);
    expect(matches).toHaveLength(2);
    expect((await bo.ask('GET', `api/replays/${matches[0].replay}`)).game).toBe('dice');
    expect(await bo.ask('GET', `api/seasons/other/nights/${season.nights[0].id}/matches`)).toEqual([]);
    expect((await cy.profile()).seasons).toMatchObject([{ id: season.id, nights: 2 }]);
  });

  test('a night stays with its first host, and resetting the scores begins another', async () => {
    const { devices } = await gather(place, 'Ann', 'Bo');
    const [ann, bo] = devices;
    await ann.host(bo);
    await playDice(devices, [5, 1]);
    ann.client.send({ type: 'reset-scores' });
    await playDice(devices, [1, 5]);
    ann.client.send({ type: 'hand-over', member: bo.client.id });
    await bo.client.until(() => bo.client.room.host === bo.client.id);
    await playDice([bo, ann], [5, 1]);
    const { nights } = await ann.season();
    expect(nights.map((night) => tableOf({ nights: [night] })[0])).toEqual([
      ['Ann', 10, 1, 1],
      ['Bo', 20, 2, 1],
    ]);
    expect((await bo.profile()).seasons.map(({ relation }) => relation)).toEqual(['guest']);
  });

  test('each match of an arena counts, and the season agrees with the room’s scoreboard', async () => {
    const { server, devices } = await gather(place, 'Ann', 'Bo');
    const [ann, bo] = devices;
    await ann.host(bo);
    ann.client.send({ type: 'settings', settings: { tables: true, format: 'arena' } });
    await playDice(devices, [5, 1]);
    server.clock.skip(20_000);
    for (const { client } of devices) await client.until(() => client.room.match?.number === 2 && client.seats[0]);
    for (const [say, { client }] of devices.entries())
      client.send({ type: 'input', seat: client.seats[0], input: { say } });
    await ann.client.until(() => ann.client.room.standings);
    ann.client.send({ type: 'stop' });
    await ann.client.until(() => ann.client.room.lobby);
    expect(ann.client.room.night.scores.map(({ points }) => points)).toEqual([8, 8]);
    expect(tableOf(await ann.season())).toEqual([
      ['Ann', 8, 1, 1],
      ['Bo', 8, 1, 1],
    ]);
  });

  test('only the host is told the names that a class has typed', async () => {
    const { server, devices } = await gather(place, 'Teacher', 'Bo', 'Cy');
    const [teacher, bo, cy] = devices;
    const { code, token } = await server.openClass();
    await teacher.join(code, { token });
    for (const pupil of [bo, cy]) await pupil.join(code);
    teacher.client.send({ type: 'settings', settings: { cards: false } });
    await playDice(devices, [0, 5, 1]);
    expect((await teacher.season()).nights[0].people.map(({ typedName }) => typedName)).toEqual(['Bo', 'Cy']);
    expect(JSON.stringify(await bo.season())).not.toMatch(/"(Bo|Cy)"/);
  });

  test('someone who is removed, or taken out, stays out of the night unless they are let back in', async () => {
    const { devices } = await gather(place, 'Ann', 'Bo', 'Rude');
    const [ann, bo, rude] = devices;
    const names = async () => tableOf(await ann.season()).map(([name]) => name);
    await ann.host(bo, rude);
    await playDice(devices, [1, 3, 5]);
    ann.client.send({ type: 'remove', member: rude.client.id });
    await expect.poll(names).toEqual(['Bo', 'Ann']);
    ann.client.send({ type: 'admit', member: rude.client.id });
    await expect.poll(names).toEqual(['Rude', 'Bo', 'Ann']);
    const { id, me } = await bo.season();
    await ann.ask('DELETE', `api/seasons/${id}/players/${me}`);
    await playDice([ann, bo], [1, 5]);
    expect(await names()).toEqual(['Rude', 'Ann']);
  });

  test('a teacher who moves to a new address in mid-lesson goes on with their season', async () => {
    const { server, devices } = await gather(place, 'Old address', 'New address', 'Bo');
    const [old, moved, bo] = devices;
    const { id } = await old.ask('POST', 'api/seasons', { name: 'Class' });
    const { code, token } = await server.openClass();
    await old.join(code, { token });
    await moved.host(bo);
    await playDice([moved, bo], [1, 5]);
    await moved.ask('POST', 'api/profile/move', await old.ask('POST', 'api/profile/code'));
    await moved.join(code, { token: (await server.openClass()).token });
    await bo.join(code);
    moved.client.send({ type: 'settings', settings: { cards: false } });
    await playDice([moved, bo], [0, 5]);
    expect((await moved.profile()).seasons.find((one) => one.id === id)).toMatchObject({
      nights: 1,
      relation: 'current',
    });
  });

  test('a deleted profile’s name is gone also from a row that the host has joined to another', async () => {
    const { devices } = await gather(place, 'Ann', 'Bo Smith', 'Bo');
    const [ann, first, second] = devices;
    for (const guest of [first, second]) {
      await ann.host(guest);
      await playDice([ann, guest], [1, 5]);
    }
    const [{ id, me }, { me: other }] = [await first.season(), await second.season()];
    await ann.ask('POST', `api/seasons/${id}/merge`, { players: [me, other] });
    await first.ask('DELETE', 'api/profile');
    const season = await ann.season();
    expect([season.nights[0].people[1].name, tableOf(season)[0]]).toEqual([null, ['Bo', 20, 2, 2]]);
  });

  test('the host, and nobody else, can rename, join two rows, take one out, move a night and delete', async () => {
    const { server, devices } = await gather(place, 'Ann', 'Bo', 'Rude');
    const [ann, bo, rude] = devices;
    await ann.host(bo, rude);
    await playDice(devices, [1, 5, 3]);
    const [newPhone] = await Device.withProfiles(server, 'Bo');
    await ann.host(newPhone);
    await playDice([ann, newPhone], [1, 5]);
    const { id, nights } = await ann.season();
    const [path, [, old, unwanted]] = [`api/seasons/${id}`, nights[0].people.map(({ player }) => player)];
    const { id: other } = await ann.ask('POST', 'api/seasons', { name: 'Class' });
    const changes = [
      ['PATCH', path, { name: 'Fridays', current: true }],
      ['POST', `${path}/merge`, { players: [nights[1].people[1].player, old] }],
      ['DELETE', `${path}/players/${unwanted}`],
    ];
    const moves = [
      ['PATCH', `${path}/nights/${nights[0].id}`, { season: other }],
      ['DELETE', `${path}/nights/${nights[1].id}`],
      ['DELETE', path],
    ];
    for (const change of [...changes, ...moves]) expect(await bo.ask(...change)).toBe('not-your-season');
    for (const change of changes) expect(await ann.ask(...change)).toEqual({});
    await ann.host(newPhone);
    await playDice([ann, newPhone], [1, 5]);
    const season = await ann.ask('GET', path);
    expect([season.name, ...tableOf(season)]).toEqual(['Fridays', ['Bo', 30, 3, 3], ['Ann', 6, 0, 3]]);

    const { id: foreign } = await bo.ask('POST', 'api/seasons', {});
    expect(await ann.ask('PATCH', moves[0][1], { season: foreign })).toBe('not-your-season');
    for (const change of moves) expect(await ann.ask(...change)).toEqual({});
    expect((await ann.profile()).seasons).toMatchObject([{ name: 'Class', nights: 1, relation: 'current' }]);
  });
}
