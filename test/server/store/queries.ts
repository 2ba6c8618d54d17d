import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../server/store/database.ts';
import { LIMITS } from '../../../shared/limits.ts';

const DAY = 24 * 60 * 60_000;
const NOW = 1_800_000_000_000;
const BOARD = { game: 'riddle', board: { rounds: 1 } };

const WRITE = { code: 'BCDF', fence: 0, documents: [], chunks: [] };

const whole = (snapshot, name = 'room') => [{ name, snapshot, delta: '{}' }];
const indexWith = (fields) => ({ listing: null, held: [], documents: ['room'], ...fields });
const room = (code, snapshot) => ({ code, documents: whole(snapshot), listing: null });
const summaryAt = (endedAt) => ({ game: 'riddle', gameFormat: 1, endedAt, length: 5, standings: [], cut: false });

async function pagesOf(archive, id) {
  const pages = [];
  for (let start = 0; start !== null; start = pages.at(-1)?.next ?? null)
    pages.push(await archive.replayPage(id, start));
  return pages.map((page) => page?.text);
}

const replayOf = async (archive, id) => (await archive.replaySize(id)) && (await pagesOf(archive, id)).join('');

/** The tests that every database must pass. `place` gives the options that open an empty one. */
export function queries(place) {
  async function open() {
    const { store, leases, archive, close } = await openDatabase(await place());
    onTestFinished(close);
    await store.add(room('BCDF', 'first'));
    const save = (chunk) =>
      store.save([
        {
          ...WRITE,
          documents: whole('next'),
          index: indexWith({ held: chunk.ending ? [] : [chunk.match] }),
          chunks: [chunk],
        },
      ]);
    const finish = (match, endedAt, { bytes = 5, score = 0, board = BOARD } = {}) => {
      const scores = score ? [{ board: JSON.stringify(board), score, names: `["${match}"]` }] : [];
      return save({ match, part: 0, changes: '[0,1]', bytes, ending: { summary: summaryAt(endedAt), scores } });
    };
    const history = async () => (await archive.history('BCDF')).map(({ replay }) => replay);
    return { store, leases, archive, load: () => leases.adopt(99, []), save, finish, history };
  }

  test('rooms are added once, saved together, and removed for good', async () => {
    const { store, load } = await open();
    const text = JSON.stringify(`'); drop table rooms; --\0 ёж 🏮`);
    expect(await store.add(room('BCDF', 'second'))).toBe(false);
    for (const code of ['HJKL', 'MPRS']) expect(await store.add(room(code, 'new'))).toBe(true);
    await store.remove({ code: 'MPRS', fence: 0 });
    await store.save(['HJKL', 'MPRS'].map((code) => ({ ...WRITE, code, documents: whole(text) })));
    await store.save([{ ...WRITE, documents: [{ name: 'room', delta: '{"a":1}' }] }]);
    expect((await load()).sort((one, other) => one.code.localeCompare(other.code))).toMatchObject([
      { code: 'BCDF', documents: { room: { snapshot: 'first', delta: '{"a":1}' } } },
      { code: 'HJKL', documents: { room: { snapshot: text, delta: '{}' } } },
    ]);
  });

  test('a write with an old fence changes nothing of its room, and the others in its batch are stored', async () => {
    const { store, leases, archive, load } = await open();
    await store.add(room('HJKL', 'first'));
    expect(await leases.claim('BCDF', true)).toMatchObject({ code: 'BCDF', fence: 1 });
    const chunk = {
      match: 'stale',
      part: 0,
      changes: '[0,1]',
      bytes: 5,
      ending: { summary: summaryAt(9), scores: [] },
    };
    const listing = { code: 'HJKL', host: 'Ann', game: 'riddle', people: 1 };
    const stale = {
      ...WRITE,
      documents: whole('stale'),
      index: indexWith({ listing: { ...listing, code: 'BCDF' } }),
      chunks: [chunk],
    };
    expect(
      await store.save([stale, { ...WRITE, code: 'HJKL', documents: whole('next'), index: indexWith({ listing }) }]),
    ).toEqual([false, true]);
    await store.remove(stale);
    expect([await replayOf(archive, 'stale'), await leases.listed(9)]).toEqual([undefined, [listing]]);
    expect((await load()).map(({ documents }) => documents.room.snapshot).sort()).toEqual(['first', 'next']);
  });

  test('a document goes when its room’s index leaves it out, and all of them go with the room', async () => {
    const { store, leases } = await open();
    const names = async () => Object.keys((await leases.claim('BCDF', true)).documents).sort();
    await store.save([{ ...WRITE, documents: whole('one', 'match 1') }]);
    const index = indexWith({ documents: ['room', 'match 2'] });
    await store.save([{ ...WRITE, documents: whole('two', 'match 2'), index }]);
    expect(await names()).toEqual(['match 2', 'room']);
    await store.remove({ code: 'BCDF', fence: 1 });
    await store.add(room('BCDF', 'again'));
    expect(await names()).toEqual(['room']);
  });

  test('a lease keeps its rooms until it runs out on the database’s clock, or is given up', async () => {
    const { leases, load } = await open();
    expect(await leases.renew('http://one/', 60_000)).toBe(1);
    expect([await load(), await leases.find('BCDF'), await leases.find('HJKL')]).toEqual([
      [],
      { url: 'http://one/' },
      undefined,
    ]);
    await leases.renew('http://one/', -1);
    expect([await leases.adopt(9, ['BCDF']), await load()]).toMatchObject([[], [{ fence: 1 }]]);
    await leases.renew('http://one/', 60_000);
    await leases.release();
    expect([await leases.held(), await load()]).toMatchObject([[], [{ fence: 2 }]]);
  });

  test('a write that fails in part stores nothing', async () => {
    const { load, save } = await open();
    await expect(save({ match: 'one', part: 0, changes: '[0,1]', bytes: null })).rejects.toThrow(/the database/);
    expect(await load()).toMatchObject([{ documents: { room: { snapshot: 'first' } } }]);
  });

  test('a replay can be read only once its match has ended, and a part that is written again replaces itself', async () => {
    const { archive, save, history } = await open();
    for (let part = 0; part < 11; part++) await save({ match: 'one', part, changes: `[${part},0]`, bytes: 5 });
    expect([await replayOf(archive, 'one'), await history()]).toEqual([undefined, []]);
    await save({
      match: 'one',
      part: 10,
      changes: '[10,0],[11,0]',
      bytes: 5,
      ending: { summary: summaryAt(9), scores: [] },
    });
    expect(JSON.parse(await replayOf(archive, 'one'))).toEqual({
      lantern: 'replay',
      format: 1,
      ...summaryAt(9),
      changes: Array.from({ length: 12 }, (_, at) => [at, 0]),
    });
  });

  test('a replay comes in pages of bounded size, which add up to the size that is known beforehand', async () => {
    const { store, archive } = await open();
    const lengths = [...Array(600).fill(1), 200_000, ...Array(5).fill(50_000)];
    const chunks = lengths.map((length, part) => ({
      match: 'one',
      part,
      changes: `"${'ё'.repeat(length)}"`,
      bytes: 5,
    }));
    chunks.at(-1).ending = { summary: summaryAt(9), scores: [] };
    for (const some of [chunks.slice(0, -1), chunks.slice(-1)]) await store.save([{ ...WRITE, chunks: some }]);
    const pages = await pagesOf(archive, 'one');
    expect(pages.map((page) => Math.round(Buffer.byteLength(page) / 100_000))).toEqual([0, 0, 4, 2, 2, 1]);
    expect(JSON.parse(pages.join('')).changes.map(({ length }) => length)).toEqual(lengths);
    expect(await archive.replaySize('one')).toEqual({ total: Buffer.byteLength(pages.join('')), largestPage: 400_002 });
  });

  test('a replay that is held back is in no answer, and is not pruned, until its room lets it go', async () => {
    const { store, archive, finish } = await open();
    await finish('secret', 5000, { score: 7 });
    const hold = (held) =>
      store.save([
        {
          ...WRITE,
          documents: [],
          chunks: [{ match: 'running', part: 0, changes: '[]', bytes: 2 }],
          index: indexWith({ held }),
        },
      ]);
    const read = async () =>
      [
        await archive.replaySize('secret'),
        await archive.replayPage('secret', 0),
        (await archive.history('BCDF'))[0],
        (await archive.highScores())[0].scores[0].replay,
      ].map(Boolean);
    await hold(['running', 'secret']);
    await archive.prune(5000);
    expect(await read()).toEqual([false, false, false, false]);
    await store.save([
      {
        ...WRITE,
        documents: [],
        chunks: [
          { match: 'running', part: 1, changes: '[]', bytes: 4, ending: { summary: { endedAt: 1 }, scores: [] } },
        ],
        index: indexWith({}),
      },
    ]);
    expect(await read()).toEqual([true, true, true, true]);
    expect((await archive.replayPage('running', 0)).text).toMatch(/\[\],\s*\[\]/);
  });

  test('an ending that nobody was told of can be undone', async () => {
    const { store, archive, finish } = await open();
    await finish('one', NOW, { score: 5 });
    await store.save([{ ...WRITE, endingsToUndo: ['one'] }]);
    expect([await replayOf(archive, 'one'), await archive.highScores()]).toEqual([undefined, []]);
  });

  test('a room’s history is latest first, and has nothing of an earlier room with the same code, whatever the clock said', async () => {
    const { store, finish, history } = await open();
    await finish('old', NOW);
    await store.remove({ code: 'BCDF', fence: 0 });
    await store.add(room('BCDF', 'again'));
    await finish('one', NOW + 2);
    await finish('two', NOW + 3);
    await finish('clock set back', NOW - DAY);
    expect(await history()).toEqual(['two', 'one', 'clock set back']);
  });

  test('each board has its ten best, the earlier of equals first, and they outlive their replays', async () => {
    const { archive, finish } = await open();
    for (let match = 1; match <= 12; match++) await finish(`m${match}`, NOW + match, { score: Math.min(match, 11) });
    await finish('elder', NOW - 40 * DAY, { score: 1, board: { ...BOARD, game: 'other' } });
    const before = await archive.highScores();
    await archive.prune(NOW);
    const [other, riddle] = await archive.highScores();
    expect(other.scores).toEqual([{ score: 1, names: ['elder'], endedAt: NOW - 40 * DAY, replay: null }]);
    expect(riddle).toMatchObject({
      ...BOARD,
      scores: [11, 12, 10, 9, 8, 7, 6, 5, 4, 3].map((at) => ({ replay: `m${at}` })),
    });
    expect(riddle).toEqual(before[1]);
  });

  test('replays are pruned by age', async () => {
    const { archive, finish, history } = await open();
    await finish('old', NOW - LIMITS.replayDays * DAY - 1);
    await finish('kept', NOW - LIMITS.replayDays * DAY);
    await archive.prune(NOW);
    expect([await history(), await replayOf(archive, 'old')]).toEqual([['kept'], undefined]);
  });

  test('and by size, oldest first', async () => {
    const { archive, finish, history } = await open();
    for (const match of [1, 2, 3]) await finish(`m${match}`, NOW + match, { bytes: LIMITS.allReplaysBytes / 2 });
    await archive.prune(NOW);
    expect(await history()).toEqual(['m3', 'm2']);
  });

  test('the recording of a match that was stopped is pruned, and that of one that goes on is not', async () => {
    const { archive, save } = await open();
    for (const match of ['stopped', 'going']) await save({ match, part: 0, changes: '[0,0]', bytes: 5 });
    await archive.prune(NOW);
    const lengthOf = async (match) => {
      await save({ match, part: 1, changes: '[1,0]', bytes: 9, ending: { summary: summaryAt(NOW), scores: [] } });
      return JSON.parse(await replayOf(archive, match)).changes.length;
    };
    expect([await lengthOf('stopped'), await lengthOf('going')]).toEqual([1, 2]);
  });
}
