import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { ShelfIndex } from '../../../server/games/shelf-index.ts';
import { packageFile } from '../../../server/package-files.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { lantern } from '../../support/cli.ts';
import { FakeClock } from '../../support/fake-clock.ts';
import { folderWith } from '../../support/folder.ts';
import { createRoom, serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const sample = (name) => readFileSync(packageFile('test', 'samples', name));
const onUnix = test.skipIf(process.platform === 'win32');

async function hostWith(shelf, options = {}) {
  const warnings = [];
  const log = pino({ level: 'warn' }, { write: (line) => warnings.push(JSON.parse(line).msg) });
  const server = await serve({ shelf, log, ...options });
  const { code, token } = await createRoom(server);
  const ann = await SocketClient.join(server, code, { token });
  const ask = (path = '', bearer = token, room = code) =>
    fetch(`${server.localLink}api/rooms/${room}/shelf${path}`, { headers: { authorization: `Bearer ${bearer}` } });
  const list = async () => (await ask()).json();
  return { server, code, ann, ask, list, warnings, names: async () => (await list()).map(({ name }) => name) };
}

test('lists each file with its kind, and gives its bytes as a download', async () => {
  const files = {
    'Leçon (1).CSV': sample('words-windows-1252.txt'),
    'page.txt': '<script>alert(1)</script>',
    'tiny.lay': sample('tiny.lay'),
    'caves/edge.txt': sample('open-edge.txt'),
  };
  const { ask, list } = await hostWith(folderWith(files)());
  const listed = await list();
  expect(listed).toEqual(
    [
      ['Leçon (1).CSV', 'words'],
      ['page.txt', 'words'],
      ['tiny.lay', 'maze'],
      ['edge.txt', 'map'],
    ].map(([name, kind], place) => ({ id: expect.any(String), name, kind, bytes: Object.values(files)[place].length })),
  );
  const file = await ask(`/${listed[0].id}`);
  expect(Buffer.from(await file.arrayBuffer())).toEqual(files['Leçon (1).CSV']);
  expect(Object.fromEntries(file.headers)).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': "attachment; filename*=UTF-8''Le%C3%A7on%20%281%29.CSV",
    'content-security-policy': "default-src 'none'; sandbox",
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  });
  for (const id of ['page.txt', '..%2Fpage.txt', '%00', '__proto__'])
    expect(await (await ask(`/${id}`)).json()).toMatchObject({ code: 'no-such-file' });
});

test('with no folder, the list is empty', async () => {
  const { ask, list } = await hostWith(undefined);
  expect([await list(), (await ask('/any')).status]).toEqual([[], 404]);
});

test('only whoever is the host now may list or read', async () => {
  const { server, code, ann, ask, list } = await hostWith(folderWith({ 'birds.txt': 'heron' })());
  const [{ id }] = await list();
  const statuses = (token) => Promise.all(['', `/${id}`].map(async (path) => (await ask(path, token)).status));
  const bo = await SocketClient.join(server, code);
  const screen = await SocketClient.join(server, code, { role: 'display' });
  for (const token of [bo.token, screen.token, (await createRoom(server)).token, '', 'nonsense'])
    expect(await statuses(token)).toEqual([403, 403]);
  ann.send({ type: 'leave' });
  await bo.until(() => bo.room.host === bo.id);
  expect([...(await statuses(ann.token)), ...(await statuses(bo.token))]).toEqual([403, 403, 200, 200]);
});

test('wrong codes count as guesses', async () => {
  const { ask } = await hostWith(undefined, { clock: new FakeClock() });
  for (let guess = 0; guess < LIMITS.wrongCodesPerMinute; guess++)
    expect((await ask(guess % 2 ? '' : '/id', 'token', 'AAAA')).status).toBe(404);
  expect(await (await ask('', 'token', 'AAAA')).json()).toMatchObject({ code: 'too-many-guesses' });
});

test('follows the folder as files are added, changed and removed', async () => {
  const path = folderWith({ 'shelf/a.txt': 'heron' });
  const { ask, list, names } = await hostWith(path('shelf'));
  const [{ id }] = await list();
  writeFileSync(path('shelf/a.txt'), sample('maze1.txt'));
  writeFileSync(path('shelf/b.txt'), 'finch');
  expect(await list()).toMatchObject([{ id, kind: 'maze' }, { name: 'b.txt' }]);
  writeFileSync(path('shelf/a.txt'), 'a'.repeat(LIMITS.folderFileBytes + 1));
  expect([(await ask(`/${id}`)).status, await names()]).toEqual([404, ['b.txt']]);
  rmSync(path('shelf'), { recursive: true });
  expect(await names()).toEqual([]);
});

onUnix('leaves out links and special files, and says so once', async () => {
  const path = folderWith({ 'shelf/own.txt': 'heron', 'outside/secret.txt': 'secret' });
  symlinkSync(path('outside/secret.txt'), path('shelf/file.txt'));
  symlinkSync(path('outside'), path('shelf/folder'));
  symlinkSync('own.txt', path('shelf/inside.txt'));
  execFileSync('mkfifo', [path('shelf/pipe.txt')]);
  symlinkSync(path('shelf'), path('named'));
  const { names, warnings } = await hostWith(path('named'));
  expect([await names(), await names()]).toEqual([['own.txt'], ['own.txt']]);
  expect(warnings).toEqual([
    ...['file.txt', 'folder', 'inside.txt'].map((name) => `Shelf: ${name} is left out: it is a link.`),
    'Shelf: pipe.txt is left out: it is not an ordinary file.',
  ]);
});

onUnix.each([
  ['the file becomes a link', 'shelf/sub/a.txt', (at, path) => symlinkSync(path('outside/sub/a.txt'), at)],
  ['its folder becomes a link', 'shelf/sub', (at, path) => symlinkSync(path('outside/sub'), at)],
  ['the whole shelf becomes a link', 'shelf', (at, path) => symlinkSync(path('outside'), at)],
  ['the file becomes a pipe', 'shelf/sub/a.txt', (at) => execFileSync('mkfifo', [at])],
])('gives nothing if, after the listing, %s', async (_, swapped, replace) => {
  const path = folderWith({ 'shelf/sub/a.txt': 'heron', 'outside/sub/a.txt': 'secret' });
  const { ask, list } = await hostWith(path('shelf'));
  const [{ id }] = await list();
  renameSync(path(swapped), path('moved'));
  replace(path(swapped), path);
  expect([(await ask(`/${id}`)).status, await list()]).toEqual([404, []]);
});

test('keeps to its limits of size, depth and kind', () => {
  const path = folderWith({
    'largest.txt': 'abc\n'.repeat(LIMITS.folderFileBytes / 4),
    'larger.txt': 'a'.repeat(LIMITS.folderFileBytes + 1),
    '1/2/3/deepest.txt': 'heron',
    '1/2/3/4/deeper.txt': 'heron',
    'empty.txt': '',
    'photo.jpg': 'heron',
    'match.json': '{"format": 1}',
    '.hidden/a.txt': 'heron',
    '~$open.xlsx': 'heron',
  });
  const { files, notices } = new ShelfIndex(path()).list();
  expect(files.map(({ name }) => name)).toEqual(['largest.txt', 'deepest.txt']);
  expect(notices.map((notice) => notice.split(' ')[0]).sort()).toEqual([
    '1/2/3/4',
    'empty.txt',
    'larger.txt',
    'match.json',
    'photo.jpg',
  ]);
});

test('offers the first files of a folder that has too many, and says so', () => {
  const numbered = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n + 1}.txt`, 'heron']));
  const { files, notices } = new ShelfIndex(folderWith(numbered(LIMITS.folderFiles + 1))()).list();
  expect([files.at(-1).name, notices]).toEqual([
    '500.txt',
    ['501.txt and what follows are left out: the limit is 500 files.'],
  ]);
  expect(new ShelfIndex(folderWith(numbered(LIMITS.folderEntries + 1))()).list().notices[0]).toMatch(/first 5000/);
});

test.each([
  ['missing', /^error: the shelf .*missing does not exist\. Make the folder, or check its name\.\n$/],
  ['a.txt', /^error: the shelf .*a\.txt is a file/],
])('--shelf %s stops the server from starting', async (name, message) => {
  const { code, stderr } = await lantern(['serve', '--port', '0', '--shelf', folderWith({ 'a.txt': 'heron' })(name)]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
});
