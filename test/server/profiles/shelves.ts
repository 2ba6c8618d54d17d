import { expect, test } from 'vitest';
import { EMPTY_MS } from '../../../server/rooms/state/lifetime.ts';
import { PROFILE_LIMITS } from '../../../shared/profile-limits.ts';
import { Device, playDice, startDice } from '../../support/devices.ts';
import { DAY, gather } from './servers.ts';

const namesOn = async (device) => (await device.profile()).shelf.map(({ name }) => name).sort();
const pathOf = ({ id }) => `api/profile/shelf/${id}`;

export function shelves(place) {
  test('a file is kept as it came, and can be renamed, edited and deleted by its owner alone', async () => {
    const { server, devices, restart } = await gather(place, 'Ann', 'Bo');
    const [ann, bo] = devices;
    const text = '<script>\0\r\n"ёж",🏮\\n';
    expect(await new Device(server).shelve('Birds', text)).toBe('no-profile');
    const item = await ann.shelve(' Birds\n\u202e', text);
    expect(item).toMatchObject({ name: 'Birds', kind: 'words', bytes: Buffer.byteLength(text) });
    await restart(500 * DAY);
    await bo.ask('PUT', 'api/profile', { name: 'Bo again' });
    for (const [method, body] of [['GET'], ['PUT', 'mine'], ['PATCH', { name: 'Mine' }]])
      expect(await bo.ask(method, pathOf(item), body)).toBe('no-such-file');
    await bo.ask('DELETE', pathOf(item));
    const response = await ann.fetch('GET', pathOf(item));
    expect([response.headers.get('content-type'), await response.text()]).toEqual(['text/plain; charset=utf-8', text]);

    await ann.ask('PATCH', pathOf(item), { name: 'Fowl' });
    expect(await ann.ask('PUT', pathOf(item), 'finch')).toMatchObject({ name: 'Fowl', bytes: 5 });
    expect(await ann.ask('GET', pathOf(item))).toBe('finch');
    await ann.ask('DELETE', pathOf(item));
    expect(await namesOn(ann)).toEqual([]);
  });

  test('the same text is kept once, and another with the same name replaces nothing', async () => {
    const [ann] = (await gather(place, 'Ann')).devices;
    await Promise.all([ann.shelve('Birds', 'heron'), ann.shelve('Birds', 'heron')]);
    await ann.shelve('birds', 'finch');
    await ann.shelve('Birds', 'heron', 'maze');
    expect(await namesOn(ann)).toEqual(['Birds', 'Birds', 'birds 2']);
  });

  test('a file or a shelf that is too large is refused, and a move that would overfill one keeps its code', async () => {
    const [ann, bo] = (await gather(place, 'Ann', 'Bo')).devices;
    const { fileBytes, shelfBytes } = PROFILE_LIMITS;
    const items = [];
    while (items.length < shelfBytes / fileBytes)
      items.push(await ann.shelve('Big', `${items.length}`.repeat(fileBytes)));
    expect(await ann.shelve('One more', 'x')).toBe('shelf-full');
    await bo.shelve('Small', 'x');
    const { code } = await ann.ask('POST', 'api/profile/code');
    expect(await bo.ask('POST', 'api/profile/move', { code })).toBe('shelf-full');
    await ann.ask('PUT', pathOf(items[0]), 'short');
    expect((await bo.ask('POST', 'api/profile/move', { code })).shelf).toHaveLength(items.length + 1);
    expect(await bo.ask('PUT', pathOf(items[0]), 'x'.repeat(fileBytes))).toBe('shelf-full');
    expect(await bo.ask('GET', pathOf(items[0]))).toBe('short');
  });

  test('what a match has made lands with those who played, whether it ends, is stopped or is abandoned', async () => {
    const { server, devices } = await gather(place, 'Host', 'Bo', 'Cy');
    const [host, bo, cy] = devices;
    await host.host(bo, cy);
    host.client.send({ type: 'stand', seat: host.client.seats[0] });
    const draw = async (text) => {
      await startDice(devices);
      bo.client.send({ type: 'input', seat: bo.client.seats[0], input: { draw: text } });
      await host.client.until(() => host.client.view?.draw === text);
    };
    await draw('ended');
    for (const { client } of [bo, cy]) client.send({ type: 'input', seat: client.seats[0], input: { say: 1 } });
    await host.client.until(() => host.client.room.phase === 'over');
    await draw('stopped');
    host.client.send({ type: 'stop' });
    await host.client.until(() => !host.client.room.match);
    expect(await Promise.all(devices.map(namesOn))).toEqual([[], ['Sketch', 'Sketch 2'], ['Sketch', 'Sketch 2']]);

    await draw('abandoned');
    for (const { client } of devices) client.socket.terminate();
    const later = () => server.clock.skip(EMPTY_MS) ?? namesOn(cy);
    await expect.poll(later).toEqual(['Sketch', 'Sketch 2', 'Sketch 3']);
  });

  test('a match that makes nothing shelves nothing', async () => {
    const { devices } = await gather(place, 'Ann');
    await devices[0].host();
    await playDice(devices, [1]);
    expect(await namesOn(devices[0])).toEqual([]);
  });
}
