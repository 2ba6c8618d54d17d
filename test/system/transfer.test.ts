import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../server/package-files.ts';
import { importData } from '../../server/store/transfer/transfer.ts';
import { lantern, MAIN } from '../support/cli.ts';
import { contentsOf, exported, halfPlayed, playOn, STORED, storedExport, withRowTwice } from '../support/exports.ts';
import { folderWith } from '../support/folder.ts';
import { describeWithPostgres, query } from '../support/postgres.ts';
import { createRoom, serve } from '../support/site.ts';

const SAMPLE = storedExport('007');

describeWithPostgres('export and import with PostgreSQL', (postgres) => {
  test('a match goes from SQLite to PostgreSQL and back, and is played on in each', async () => {
    const [path, database] = [folderWith({}), await postgres().newDatabase()];
    const run = async (...args) => expect(await lantern(args, '', path())).toMatchObject({ code: 0, stderr: '' });
    const room = await halfPlayed({ data: path('first') });
    await run('export', 'one', '--data', 'first');
    await run('import', 'one', '--database', database);
    expect((await playOn({ database }, room, 'o')).tried).toBe('MO');
    // That node still runs, and has the room.
    await run('export', 'two', '--database', database);
    await run('import', 'two', '--data', 'last');
    expect((await playOn({ data: path('last') }, room, 't')).tried).toBe('MOT');
  });

  test.each(STORED)('the data folder %s comes back from PostgreSQL with the same rows', async (name) => {
    const [url, direct, back] = [await postgres().newDatabase(), folderWith({})(), folderWith({})()];
    const file = await exported({ folder: packageFile('test', 'stored', name) });
    await importData({ folder: direct }, file, {});
    await importData({ url }, file, {});
    await importData({ folder: back }, await exported({ url }), {});
    expect(await contentsOf({ folder: back })).toEqual(await contentsOf({ folder: direct }));
  });

  test('an export has every table of the schema, and neither command touches another program’s', async () => {
    const url = await postgres().newDatabase();
    await (await serve({ database: url })).close();
    const own = await query(
      url,
      `select tablename from pg_tables where schemaname = 'public' and tablename !~ '^kysely'`,
    );
    await query(url, 'create table invoices as select 7 as total');
    await importData({ url }, SAMPLE, {});
    expect(Object.keys(await contentsOf({ url })).sort()).toEqual(own.map(({ tablename }) => tablename).sort());
    expect(await query(url, 'select * from invoices')).toEqual([{ total: 7 }]);
  });

  test('a row in every table, with every column filled, goes to SQLite and back', async () => {
    const [url, back, folder] = [await postgres().newDatabase(), await postgres().newDatabase(), folderWith({})()];
    await (await serve({ database: url })).close();
    const values = `case data_type when 'text' then 'repeat(''я🦉"'', 100)' when 'integer' then '2147483647' else '1798213911841.125' end`;
    const tables = await query(
      url,
      `select table_name, string_agg(${values}, ',' order by ordinal_position) as row from information_schema.columns
        where table_schema = 'public' and table_name !~ '^kysely' group by table_name`,
    );
    for (const { table_name, row } of tables) await query(url, `insert into ${table_name} values (${row})`);
    await query(url, `update shelf set json = repeat('я', 2 * 1024 * 1024)`);
    await importData({ folder }, await exported({ url }), {});
    await importData({ url: back }, await exported({ folder }), {});
    for (const table of tables.map(({ table_name }) => table_name).filter((name) => !['nodes', 'live'].includes(name)))
      expect(await query(back, `select * from ${table}`)).toEqual(await query(url, `select * from ${table}`));
  });

  test('an export is one moment, though rooms are being made', async () => {
    const url = await postgres().newDatabase();
    const server = await serve({ database: url, maxPerAddress: 10_000 });
    let isDone = false;
    const exporting = contentsOf({ url }).finally(() => {
      isDone = true;
    });
    while (!isDone) await createRoom(server);
    const { rooms, live, snapshots } = await exporting;
    expect([live.length, new Set(snapshots.map((row) => JSON.parse(row).room)).size]).toEqual([
      rooms.length,
      rooms.length,
    ]);
  });

  test('an import needs stopped nodes and --replace, and changes nothing if it fails', async () => {
    const url = await postgres().newDatabase();
    await expect(exported({ url })).rejects.toThrow(/never been used/);
    await expect(importData({ url }, withRowTwice(SAMPLE), {})).rejects.toThrow(/duplicate key/);
    expect(await query(url, `select 1 from pg_tables where schemaname = 'public'`)).toEqual([]);

    const server = await serve({ database: url });
    await createRoom(server);
    await expect(importData({ url }, SAMPLE, { replace: true })).rejects.toThrow(/Stop every node/);
    await server.close();
    const before = await contentsOf({ url });
    await expect(importData({ url }, SAMPLE, {})).rejects.toThrow(/already holds data/);
    await expect(importData({ url }, withRowTwice(SAMPLE), { replace: true })).rejects.toThrow(/duplicate key/);
    expect(await contentsOf({ url })).toEqual(before);
    const counts = await importData({ url }, storedExport('001'), { replace: true });
    expect((await contentsOf({ url })).rooms).toHaveLength(counts.rooms);
  });

  test('an import refuses an encoding that cannot hold every name, and prints no password', async () => {
    const { code, stderr } = await lantern(['import', SAMPLE, '--database', await postgres().newDatabase('LATIN1')]);
    expect([code, /LATIN1/.test(stderr), /swordfish/.test(stderr)]).toEqual([1, true, false]);
  });
});

describe.skipIf(process.platform !== 'linux')('on a full disk', () => {
  const withFilesOf = (bytes, ...args) =>
    spawnSync('prlimit', [`--fsize=${bytes}`, process.execPath, MAIN, ...args], { encoding: 'utf8' });

  test('an export leaves the earlier one', () => {
    const path = folderWith({ export: readFileSync(SAMPLE) });
    const run = withFilesOf(4096, 'export', path('export'), '--replace', '--data', packageFile('test/stored/001'));
    expect([run.status, run.stderr]).toEqual([1, expect.stringMatching(/export cannot be written: its disk is full/)]);
    expect([readdirSync(path()), readFileSync(path('export'))]).toEqual([['export'], readFileSync(SAMPLE)]);
  });

  test('an import leaves the data that was there', async () => {
    const path = folderWith({});
    cpSync(packageFile('test/stored/001/lantern.db'), path('lantern.db'));
    const before = readFileSync(path('lantern.db'));
    const run = withFilesOf(before.length + 8192, 'import', SAMPLE, '--replace', '--data', path());
    expect([run.status, run.stderr]).toEqual([1, expect.stringMatching(/disk.* full/)]);
    expect(await contentsOf({ folder: path() })).toEqual(await contentsOf({ folder: packageFile('test/stored/001') }));
  });
});
