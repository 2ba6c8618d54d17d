import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '../../../server/store/database.ts';
import { lantern, MAIN, preloading, serveCommand, startLantern } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';
import { createRoom, serve } from '../../support/site.ts';
import { runSqlite } from '../../support/sqlite.ts';

/** A folder whose database has a room in it. */
async function usedFolder() {
  const path = folderWith({});
  const server = await serve({ data: path() });
  await createRoom(server);
  await server.close();
  return path;
}

function overwrite(file, at, length) {
  writeFileSync(file, readFileSync(file).fill(0x55, at, at + length));
}

test.runIf(process.platform === 'linux')('with no flag it is the platform’s own, and only its user’s', async () => {
  const home = folderWith({});
  await serveCommand([], { LANTERN_DATA: undefined, XDG_DATA_HOME: home() });
  expect(readdirSync(home('lantern-arcade'))).toContain('lantern.db');
  expect(statSync(home('lantern-arcade')).mode & 0o777).toBe(0o700);
});

test('a second server is refused in one line, and the first goes on', async () => {
  const data = folderWith({})();
  const first = await serve({ data });
  expect(await lantern(['serve', '--port', '0', '--data', data])).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^error: the database .*lantern\.db is in use by another Lantern.*--data\.\n$/),
  });
  expect(await createRoom(first)).toHaveProperty('token');
});

describe('a database is refused, and left as it is, when it', () => {
  test.each([
    ['is some other file', (file) => writeFileSync(file, 'Shopping:\n'.repeat(99)), /is damaged\. Nothing/],
    ['has a spoilt page', (file) => overwrite(file, 5 * 4096, 4096), /is damaged/],
    ['is cut short', (file) => writeFileSync(file, readFileSync(file).subarray(0, 10_000)), /is damaged/],
    ['is another program’s', (file) => runSqlite(file, 'pragma application_id = 7'), /is not Lantern’s/],
    [
      'is from a newer version',
      (file) => runSqlite(file, `insert into kysely_migration values ('999-later', '2999-01-01')`),
      /newer version of Lantern/,
    ],
  ])('%s', async (_, spoil, cause) => {
    const path = await usedFolder();
    spoil(path('lantern.db'));
    const before = readFileSync(path('lantern.db'));
    await expect(openDatabase({ folder: path() })).rejects.toThrow(cause);
    expect([readdirSync(path()), readFileSync(path('lantern.db')).equals(before)]).toEqual([['lantern.db'], true]);
  });
});

test('a file in the folder’s place is named as the cause', async () => {
  const path = folderWith({ notes: 'mine' });
  await expect(openDatabase({ folder: path('notes') })).rejects.toThrow(/a file is where its folder should be/);
});

test('a file that cannot be opened gets advice', async () => {
  const path = folderWith({ 'lantern.db/notes': 'mine' });
  await expect(openDatabase({ folder: path() })).rejects.toThrow('may not be written by this user');
});

/** Root may write anywhere, unless it gives up that capability. */
const AS_A_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : [];

test.skipIf(process.platform === 'win32').each([
  ['an empty folder', () => folderWith({}), '', ''],
  ['the parent of a new folder', () => folderWith({}), '', 'data'],
  ['the folder of a database', usedFolder, '', ''],
  ['a database', usedFolder, 'lantern.db', ''],
])('%s that may not be written gets one line of advice', async (_, make, readOnly, data) => {
  const path = await make();
  chmodSync(path(readOnly), 0o500);
  const [file, ...args] = [...AS_A_USER, process.execPath, MAIN, '--port=0', '--host=127.0.0.1', '--data', path(data)];
  const { status, stderr } = spawnSync(file, args, { encoding: 'utf8', timeout: 40_000 });
  chmodSync(path(readOnly), 0o700);
  expect(stderr).toMatch(
    /^error: .*lantern\.db may not be written by this user\. Give another folder with --data\.\n$/,
  );
  expect(status).toBe(1);
});

test.each([
  ['win32', 'arm64', /no build for Windows on ARM\. Install the x64 Node\.js/],
  ['freebsd', 'x64', /driver for freebsd-x64 would not load/],
])('on %s-%s, where libsql has no binary, one line says what to do', async (platform, arch, advice) => {
  const system = JSON.stringify({ platform: { value: platform }, arch: { value: arch } });
  const env = preloading(
    `if (!require('node:worker_threads').isMainThread) Object.defineProperties(process, ${system});`,
  );
  const run = startLantern(['--port', '0', '--host', '127.0.0.1'], env);
  expect(await run.exit).toBe(1);
  expect(run.stderr.trim().split('\n')).toEqual([expect.stringMatching(advice)]);
});

test('a copy of the one file, made after the server has stopped, is a whole backup', async () => {
  const [path, other] = [await usedFolder(), folderWith({})];
  copyFileSync(path('lantern.db'), other('lantern.db'));
  const metrics = await fetch(`${(await serve({ data: other() })).localLink}metrics`);
  expect(await metrics.text()).toContain('lantern_rooms 1\n');
});
