import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../../server/package-files.ts';
import { snapshot } from '../../../server/store/transfer/sqlite-snapshot.ts';
import { exportData, importData } from '../../../server/store/transfer/transfer.ts';
import { lantern, serveCommand, startLantern } from '../../support/cli.ts';
import {
  contentsOf,
  exported,
  fileOf,
  halfPlayed,
  linesOf,
  playOn,
  STORED,
  STORED_EXPORTS,
  storedExport,
  withRowTwice,
} from '../../support/exports.ts';
import { folderWith } from '../../support/folder.ts';
import { createRoom, serve } from '../../support/site.ts';
import { runSqlite } from '../../support/sqlite.ts';

const SAMPLE = storedExport('007');
const filesIn = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);

function copyOf(name) {
  const folder = folderWith({})();
  cpSync(packageFile('test', 'stored', name, 'lantern.db'), join(folder, 'lantern.db'));
  return folder;
}

/** Every row of every table, as SQLite itself gives them. */
function dump(folder) {
  const script = `const db = new (require('libsql'))(process.argv[1]);
    const all = (query) => db.prepare(query).raw().all();
    const names = all("select name from sqlite_schema where type = 'table' and name not like 'kysely%'").flat();
    console.log(JSON.stringify(Object.fromEntries(names.map((name) => [name, all('select * from ' + name)]))))`;
  const options = { cwd: packageFile(), maxBuffer: 2 ** 28 };
  return JSON.parse(execFileSync(process.execPath, ['-e', script, join(folder, 'lantern.db')], options));
}

test('an export has every table of the schema', async () => {
  const data = folderWith({})();
  await (await serve({ data })).close();
  expect(Object.keys(await contentsOf({ folder: data })).sort()).toEqual(Object.keys(dump(data)).sort());
});

test.each(STORED)('the data folder %s is exported untouched, and imported with every row', async (name) => {
  const [from, to] = [copyOf(name), folderWith({})('new/data')];
  const before = filesIn(from);
  await importData({ folder: to }, await exported({ folder: from }), {});
  expect(filesIn(from)).toEqual(before);
  const { live, nodes, ...rest } = dump(from);
  const after = dump(to);
  expect(after).toMatchObject(rest);
  expect(after.live.map(([code]) => code).sort()).toEqual(rest.rooms.map(([code]) => code).sort());
});

test.each(STORED_EXPORTS)('the stored export %s has the rows of its data folder', async (name) => {
  const [one, other] = [{ folder: folderWith({})() }, { folder: folderWith({})() }];
  await importData(one, storedExport(name), {});
  await importData(other, await exported({ folder: copyOf(name) }), {});
  expect(await contentsOf(one)).toEqual(await contentsOf(other));
});

test('the commands move a match from a running server, and play goes on', async () => {
  const path = folderWith({});
  const room = await halfPlayed({ data: path('old') });
  expect(await lantern(['export', 'my backup', '--data', 'old'], '', path())).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Exported 1 room, .* to my backup\.\n$/),
  });
  if (process.platform !== 'win32') expect(statSync(path('my backup')).mode & 0o777).toBe(0o600);
  expect((await lantern(['import', 'my backup', '--data', 'new'], '', path())).code).toBe(0);
  expect(readdirSync(path()).sort()).toEqual(['my backup', 'new', 'old']);
  expect((await playOn({ data: path('new') }, room, 'o')).tried).toBe('MO');
  expect(await createRoom(room.server)).toHaveProperty('code');
});

test('a server that was killed is exported with all that it had stored', async () => {
  const folder = folderWith({})();
  const server = await serveCommand(['--data', folder]);
  const { code } = await createRoom(server);
  server.child.kill('SIGKILL');
  await server.exit;
  expect((await contentsOf({ folder })).rooms).toEqual([expect.stringContaining(code)]);
});

test('rows of several megabytes, and odd characters, come back as they were', async () => {
  const [from, to] = [copyOf('007'), folderWith({})()];
  const text = `replace(hex(zeroblob(400000)), '00', 'я"\\' || char(10, 13, 8232, 129417))`;
  runSqlite(join(from, 'lantern.db'), `insert into footage values ('big', 0, ${text}), ('big', 1, ${text})`);
  await importData({ folder: to }, await exported({ folder: from }), {});
  expect(JSON.stringify(dump(to).footage) === JSON.stringify(dump(from).footage)).toBe(true);
});

describe('a copy of a file that is being written', () => {
  /** The log starts afresh just after each of the first copies of the main file. */
  function copyWithRestarts(restarts) {
    const path = folderWith({ db: 'main 0', 'db-wal': '0'.repeat(32) });
    let count = 0;
    snapshot(path('db'), path('copy'), (from, to) => {
      copyFileSync(from, to);
      if (from !== path('db') || count === restarts) return;
      writeFileSync(path('db'), `main ${++count}`);
      writeFileSync(path('db-wal'), String(count).padStart(32, '0'));
    });
    return readFileSync(path('copy'), 'utf8');
  }

  test('is made again if the log started afresh meanwhile', () => expect(copyWithRestarts(2)).toBe('main 2'));
  test('is given up if that always happens', () => expect(() => copyWithRestarts(99)).toThrow('TOO_BUSY'));
});

describe('an export', () => {
  test.each([
    ['a folder that no server has used', { 'data/other': '' }, /never been used by a server/],
    ['an empty file', { 'data/lantern.db': '' }, /never been used by a server/],
    ['a damaged file', { 'data/lantern.db': 'nonsense'.repeat(999) }, /data.lantern\.db is damaged/],
  ])('of %s writes nothing', async (_, files, message) => {
    const path = folderWith(files);
    await expect(exportData({ folder: path('data') }, path('out'), {})).rejects.toThrow(message);
    expect(readdirSync(path())).toEqual(['data']);
  });

  test('writes over nothing but an earlier export, and that only with --replace', async () => {
    const [folder, path] = [copyOf('001'), folderWith({ earlier: readFileSync(SAMPLE), 'essay.txt': 'mine' })];
    for (const file of [path('essay.txt'), path(), join(folder, 'lantern.db')])
      await expect(exportData({ folder }, file, { replace: true })).rejects.toThrow(/is not an export/);
    await expect(exportData({ folder }, path('no/such'), {})).rejects.toThrow(/its folder does not exist/);
    await expect(exportData({ folder }, path('earlier'), {})).rejects.toThrow(/add --replace/);
    await exportData({ folder }, path('earlier'), { replace: true });
    expect(linesOf(path('earlier'))[0]).toMatchObject({ format: 1, tables: '001-rooms-and-replays' });
  });

  test('that is stopped leaves nothing behind', async () => {
    const path = folderWith({});
    const stopped = exportData({ folder: copyOf('007') }, path('out'), { signal: AbortSignal.abort() });
    await expect(stopped).rejects.toThrow(/nothing was written/);
    expect(readdirSync(path())).toEqual([]);
  });
});

describe('an import', () => {
  const [bytes, lines] = [readFileSync(SAMPLE), linesOf(SAMPLE)];
  const flipped = (at) => Buffer.from(bytes).fill(bytes.at(at) ^ 1, at, at + 1);
  const withHeader = (fields) => fileOf([{ ...lines[0], ...fields }, ...lines.slice(1)]);

  test.each([
    ['cut in half', bytes.subarray(0, bytes.length / 2), /cut short or damaged/],
    ['short of its last byte', bytes.subarray(0, -1), /cut short or damaged/],
    ['with a bit changed', flipped(bytes.length >> 1), /cut short or damaged/],
    ['with a wrong checksum', flipped(bytes.length - 6), /cut short or damaged/],
    ['without its last line', fileOf(lines.slice(0, -1)), /cut short or damaged/],
    ['short of a row', fileOf(lines.filter((_, place) => place !== 2)), /cut short or damaged/],
    ['twice over', Buffer.concat([bytes, bytes]), /cut short or damaged/],
    ['with a table that is not Lantern’s', fileOf([lines[0], { table: 'other', columns: [] }]), /damaged/],
    ['that is empty', '', /cut short or damaged/],
    ['that is a database', readFileSync(packageFile('test/stored/007/lantern.db')), /not a file that/],
    ['that is another archive', gzipSync('heron\n'), /not a file that/],
    ['of a later format', withHeader({ format: 2 }), /newer version of Lantern/],
    ['of later tables', withHeader({ tables: '999-later' }), /newer version of Lantern/],
  ])('of a file %s changes nothing', async (_, content, message) => {
    const [folder, path] = [copyOf('001'), folderWith({ export: content })];
    const before = filesIn(folder);
    for (const target of [folder, path('new')])
      await expect(importData({ folder: target }, path('export'), { replace: true })).rejects.toThrow(message);
    expect([filesIn(folder), existsSync(path('new'))]).toEqual([before, false]);
  });

  test('that fails at its last row leaves the data, and its version, as they were', async () => {
    const [folder, empty, file] = [copyOf('001'), folderWith({})(), withRowTwice(SAMPLE)];
    const before = filesIn(folder);
    for (const target of [folder, empty])
      await expect(importData({ folder: target }, file, { replace: true })).rejects.toThrow(/UNIQUE/);
    expect(filesIn(folder)).toEqual(before);
    if (process.platform !== 'win32') expect(filesIn(empty)).toEqual([]);
  });

  test('needs a stopped server, and --replace if there is data', async () => {
    const [data, fresh] = [folderWith({})(), folderWith({})()];
    const server = await serve({ data });
    await createRoom(server);
    const refusal = (message) => ({ code: 1, stdout: '', stderr: expect.stringMatching(message) });
    expect(await lantern(['import', SAMPLE, '--data', data, '--replace'])).toEqual(
      refusal(/in use by another Lantern/),
    );
    await server.close();
    const before = filesIn(data);
    expect(await lantern(['import', SAMPLE, '--data', data])).toEqual(refusal(/already holds data.*--replace/));
    expect(filesIn(data)).toEqual(before);
    expect((await lantern(['import', SAMPLE, '--data', data, '--replace'])).code).toBe(0);
    await (await serve({ data: fresh })).close();
    await importData({ folder: fresh }, SAMPLE, {});
    expect(await contentsOf({ folder: data })).toEqual(await contentsOf({ folder: fresh }));
  });

  test('goes to the folder that is typed, and not to the database of a variable', async () => {
    const [data, database] = [folderWith({})(), 'postgres:///unused?host=/no/such/folder'];
    expect(await startLantern(['import', SAMPLE, '--data', data], { LANTERN_DATABASE: database }).exit).toBe(0);
    expect((await lantern(['import', SAMPLE, '--data', data, '--database', database])).code).toBe(2);
    expect((await lantern(['import', 'missing'])).stderr).toBe('error: there is no file missing.\n');
  });
});
