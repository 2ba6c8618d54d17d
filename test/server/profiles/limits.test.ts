import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../server/store/database.ts';
import { PROFILE_LIMITS } from '../../../shared/profile-limits.ts';
import { Device, dice } from '../../support/devices.ts';
import { Party } from '../../support/party.ts';
import { gather } from './servers.ts';

const inMemory = async () => ({});

async function hostWithProfile() {
  const database = await openDatabase({});
  onTestFinished(database.close);
  await database.profiles.save('ann', { name: 'Ann' }, 0, true);
  await database.store.add({ code: 'BCDF', listing: null, documents: [] });
  const save = (entries) => database.store.save([{ code: 'BCDF', fence: 0, documents: [], chunks: [], entries }]);
  return { ...database, save };
}

/** Announces an upload, sends none of it, and gives the answer's status. */
async function announce({ server, secret }, bytes) {
  const headers = { 'lantern-device': secret, 'content-length': bytes };
  const sent = request(new URL('api/profile/shelf?kind=words', server.localLink), { method: 'POST', headers });
  onTestFinished(() => void sent.destroy());
  sent.on('error', () => {}).flushHeaders();
  return (await once(sent, 'response'))[0].statusCode;
}

test('an address can make only so many profiles a day, and those that it has go on working', async () => {
  const { server, devices } = await gather(inMemory, 'Ann');
  for (let made = 1; made < PROFILE_LIMITS.newProfilesPerAddressAndDay; made++) {
    // This keeps within the limit on requests.
    server.clock.skip(50);
    expect(await new Device(server).ask('PUT', 'api/profile', {})).toEqual({});
  }
  const late = new Device(server);
  expect([await late.ask('PUT', 'api/profile', {}), await devices[0].ask('PUT', 'api/profile', {})]).toEqual([
    'too-many-profiles',
    {},
  ]);
  late.address = '198.51.100.1';
  expect(await late.ask('PUT', 'api/profile', {})).toEqual({});
});

test('a file that is too large, or past the address’s allowance, is refused before it is read', async () => {
  const [ann] = (await gather(inMemory, 'Ann')).devices;
  const { fileBytes, uploadBytesPerAddressAndDay } = PROFILE_LIMITS;
  expect(await announce(ann, fileBytes + 1)).toBe(413);
  const text = 'x'.repeat(fileBytes);
  for (let sent = 0; sent <= uploadBytesPerAddressAndDay; sent += fileBytes)
    await ann.shelve('Big', text).catch(() => {});
  expect(await announce(ann, 10)).toBe(429);
});

test('a shelf holds so many files, and all shelves so many bytes', async () => {
  const { profiles, shelves } = await hostWithProfile();
  const add = async (device, text) =>
    (await shelves.add(device, { kind: 'words', name: 'List', text }, 0)).refusal?.code;
  for (let count = 0; count < PROFILE_LIMITS.shelfFiles; count++) expect(await add('ann', `${count}`)).toBeUndefined();
  expect(await add('ann', 'more')).toBe('shelf-full');
  const { fileBytes, allShelvesBytes } = PROFILE_LIMITS;
  const answers = [];
  while (answers.length < allShelvesBytes / fileBytes) {
    await profiles.save(`device ${answers.length}`, {}, 0, true);
    answers.push(await add(`device ${answers.length}`, 'x'.repeat(fileBytes)));
  }
  expect(answers.filter(Boolean)).toEqual(['shelves-full']);
});

test('a full season is followed by a new one, and only the latest bests are kept', async () => {
  const { profiles, seasons, save } = await hostWithProfile();
  const earners = [
    { member: 'm1', device: 'ann', name: 'Ann', typedName: null, look: 0, points: 2, wins: 0, matches: 1 },
  ];
  for (let at = 0; at <= Math.max(PROFILE_LIMITS.seasonNights, PROFILE_LIMITS.bests); at++) {
    await save([
      { type: 'round', night: `night${at}`, host: 'ann', number: 1, game: 'dice', earners, at },
      {
        type: 'scored',
        device: 'ann',
        board: JSON.stringify({ game: 'dice', board: { at } }),
        score: 1,
        match: 'm',
        at,
      },
    ]);
  }
  const profile = await profiles.read('ann');
  expect(profile.seasons.map(({ nights, relation }) => [nights, relation])).toEqual([
    [1, 'current'],
    [PROFILE_LIMITS.seasonNights, 'own'],
  ]);
  expect([profile.bests.length, profile.bests.at(-1).board]).toEqual([PROFILE_LIMITS.bests, { at: 1 }]);
  for (let count = 2; count < PROFILE_LIMITS.seasons; count++) await seasons.begin('ann', '', 0);
  expect((await seasons.begin('ann', '', 0)).refusal.code).toBe('too-many-seasons');
});

test('a round is stored with the room’s own change, once, and not if that is undone', async () => {
  const party = await Party.open({ games: [dice] });
  const ann = await party.join('Ann', { token: party.hostToken, device: 'a'.repeat(16) });
  const bo = await party.join('Bo', { device: 'b'.repeat(16) });
  const rounds = () =>
    party.store.transactions.flat().flatMap(({ entries = [] }) => entries.filter(({ type }) => type === 'round'));
  await party.start(ann);
  await ann.play({ say: 1 });
  party.store.failing = true;
  expect(await bo.play({ say: 9 })).toBe('not-saved');
  party.store.failing = false;
  await party.pass(5000);
  expect(rounds()).toEqual([]);

  // The next match starts before the write that ends this one has begun.
  const release = party.store.hold();
  await ann.send({ type: 'chat', text: 'Quick' });
  await bo.play({ say: 0 });
  await ann.send({ type: 'start' });
  release();
  await party.pass(5000);
  await ann.send({ type: 'chat', text: 'Again' });
  expect(ann.room.match.number).toBe(2);
  expect(rounds().map(({ earners }) => earners.map(({ name, points }) => [name, points]))).toEqual([
    [
      ['Ann', 10],
      ['Bo', 2],
    ],
  ]);
});
