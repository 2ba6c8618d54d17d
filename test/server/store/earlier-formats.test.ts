import { cpSync, existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../../server/package-files.ts';
import { REGROUP_MS } from '../../../server/rooms/state/restart.ts';
import { DEFAULT_SETTINGS } from '../../../server/rooms/state/room.ts';
import { importData } from '../../../server/store/transfer/transfer.ts';
import { Random } from '../../../shared/random.ts';
import { parseReplay } from '../../../shared/replay/replay-file.ts';
import { Device } from '../../support/devices.ts';
import { STORED, STORED_EXPORTS, storedExport } from '../../support/exports.ts';
import { folderWith } from '../../support/folder.ts';
import { PLAYS } from '../../support/playing.ts';
import { serve } from '../../support/site.ts';
import { SkippingClock } from '../../support/skipping-clock.ts';
import { SocketClient } from '../../support/socket-client.ts';

/** A day on which none of the samples' replays is old enough to be pruned. */
const SOON_AFTER = Date.parse('2027-01-01T12:00Z');

/** What a restart may not change. The older samples did not keep the `room` message. */
const lasting = ({ members, departed, seats, host, game, options, settings, night, standings, replay, match }) => ({
  members: members.map(({ away, ...member }) => member),
  seats: seats.map(({ id, member }) => ({ id, member })),
  number: match?.number,
  ...{ departed, host, game, options, settings, night, standings, replay },
});

const SAMPLES = [...STORED.map((name) => ['data folder', name]), ...STORED_EXPORTS.map((name) => ['export', name])];

describe.each(SAMPLES)('the %s %s', (kind, name) => {
  const sample = (file) => packageFile('test', 'stored', name, file);
  const rooms = JSON.parse(readFileSync(sample('told.json'), 'utf8'));

  async function copyOfSample() {
    const folder = folderWith({})();
    if (kind === 'export') await importData({ folder }, storedExport(name), {});
    else cpSync(sample(''), folder, { recursive: true });
    return folder;
  }

  async function open(data) {
    const clock = new SkippingClock();
    clock.skip(SOON_AFTER - clock.now());
    return { ...(await serve({ data, clock })), clock };
  }

  async function rejoin(server, { code, token, view, room }) {
    const zoe = await SocketClient.join(server, code, { token });
    await zoe.until(() => zoe.view && zoe.last('chat'));
    expect(zoe.all('view')[0].view).toMatchObject(view);
    expect([zoe.room.host, zoe.member(zoe.id).name, zoe.last('chat').text]).toEqual([zoe.id, 'Zoë', 'see you later']);
    // A sample lacks the settings that came after it.
    if (room)
      expect(lasting(zoe.room)).toEqual(lasting({ ...room, settings: { ...DEFAULT_SETTINGS, ...room.settings } }));
    return zoe;
  }

  test('has its replays, histories and high scores', async () => {
    const { localLink } = await open(await copyOfSample());
    const read = (route) => fetch(`${localLink}api/${route}`);
    const finished = rooms.filter(({ replay }) => replay);
    expect(finished).not.toEqual([]);
    for (const { code, replay } of finished) {
      expect(parseReplay(await (await read(`replays/${replay}`)).text()).standings[0].name).toBe('Zoë');
      expect(await (await read(`rooms/${code}/matches`)).json()).toMatchObject([{ replay }]);
    }
    const scores = existsSync(sample('scores.json'))
      ? JSON.parse(readFileSync(sample('scores.json'), 'utf8'))
      : [{ scores: [{ names: ['Zoë'], score: 1, replay: rooms[0].replay }] }];
    expect(await (await read('scores')).json()).toMatchObject(scores);
  });

  if (existsSync(sample('profile.json')))
    test('has a profile, with its shelf and its season', async () => {
      const { device, profile, season, files } = JSON.parse(readFileSync(sample('profile.json'), 'utf8'));
      const zoe = Object.assign(new Device(await open(await copyOfSample())), { secret: device });
      expect(await zoe.profile()).toMatchObject(profile);
      expect(await zoe.season()).toMatchObject(season);
      for (const [id, text] of Object.entries(files))
        expect(await zoe.ask('GET', `api/profile/shelf/${id}`)).toBe(text);
    });

  test('opens every room as it was left, and again once this version has written to it', async () => {
    const data = await copyOfSample();
    const first = await open(data);
    await Promise.all(rooms.map((room) => rejoin(first, room)));
    await first.close();
    const second = await open(data);
    await Promise.all(rooms.map((room) => rejoin(second, room)));
  });

  if (rooms.some(({ room }) => room?.departed))
    test('knows who left, who was removed and the options of other games', async () => {
      const server = await open(await copyOfSample());
      const party = rooms.find(({ room }) => room.departed);
      const zoe = await rejoin(server, party);
      const ivy = await SocketClient.join(server, party.code, { device: 'the secret of Ivy’s phone' });
      expect([ivy.id, ivy.room.night.scores[1]]).toEqual(['m3', { member: 'm3', points: 6 }]);
      zoe.send({ type: 'choose', game: 'wumpus' });
      await zoe.until(() => zoe.room.game === 'wumpus');
      expect([zoe.room.options.rooms, zoe.room.departed]).toMatchObject([40, [{ name: 'Rex', removed: true }]]);
    });

  if (rooms.some(({ room }) => room?.schedule))
    test('goes on with a cup, with its tables, teams and the results so far', async () => {
      const server = await open(await copyOfSample());
      const cup = rooms.find(({ room }) => room.schedule);
      const zoe = await rejoin(server, cup);
      for (const field of ['tables', 'table', 'teams', 'schedule', 'round'])
        expect({ [field]: zoe.room[field] }).toMatchObject({ [field]: cup.room[field] });
      zoe.send({ type: 'resume' });
      zoe.send({ type: 'finish' });
      const { scores } = await zoe.until(() => zoe.room.night);
      expect(cup.room.tables.find(({ over }) => over).members).toContain(scores[0].member);
      expect(await (await fetch(`${server.localLink}api/rooms/${cup.code}/matches`)).json()).toHaveLength(3);
    });

  test('lets play go on in each game', async () => {
    const server = await open(await copyOfSample());
    const random = Random.fromSeed(1);
    const zoes = await Promise.all(rooms.map((room) => rejoin(server, room)));
    server.clock.skip(REGROUP_MS);
    for (const zoe of zoes) await zoe.until(() => zoe.room.pausedBy !== 'restart');
    server.clock.skip(Math.max(...zoes.map(({ room }) => room.match.countdown)));
    const goOn = async (told, place) => {
      const zoe = zoes[place];
      if (zoe.room.phase === 'over') return [];
      const [seat] = zoe.seats;
      const input = () =>
        told.name === 'editor' ? { type: 'try', rules: 'colony' } : PLAYS[told.game].input(zoe.view, seat, random);
      const moved = () => zoe.last('patch') ?? zoe.send({ type: 'input', seat, input: input() });
      await expect.poll(moved, { interval: 100 }).toBeDefined();
      expect(zoe.all('error').map((error) => error.code)).not.toContain('game-failed');
      return told.game;
    };
    expect(new Set((await Promise.all(rooms.map(goOn))).flat())).toEqual(new Set(Object.keys(PLAYS)));
  });
});
