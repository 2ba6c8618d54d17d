import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { joinRoom } from '../../client/index.ts';
import { createServer, register, z } from '../../library/index.ts';
import { folderWith } from '../support/folder.ts';
import { riddle } from '../support/riddle.ts';

const FILES = { 'client.js': 'export default {};', 'picture.svg': '<svg/>', 'art/moon.css': '', '.notes': 'mine' };
const gameIn = (screen, id = 'riddle', rules = {}) =>
  register(id, riddle.titles, { ...riddle.rules, ...rules }, screen);

async function start(options) {
  const server = await createServer({ port: 0, host: '127.0.0.1', ...options });
  onTestFinished(() => server.close());
  return { ...server, get: (path) => fetch(new URL(path, server.localLink)) };
}

test("a game is offered ahead of Lantern's own, and its screen is served under the base path", async () => {
  const games = [gameIn(pathToFileURL(folderWith(FILES)()))];
  const { get, links } = await start({ games, publicUrl: 'https://party.test/games' });
  const listed = (await (await get('games/api/server')).json()).games;
  expect(listed.map(({ id }) => id)).toEqual(['riddle', 'pacman', 'wumpus', 'lemmings', 'hangman']);
  expect(links).toEqual(['https://party.test/games/']);
  const script = await get(`games/${listed[0].client}`);
  expect(await script.text()).toBe(FILES['client.js']);
  expect(script.headers.get('content-security-policy')).toContain("script-src 'self'");
  const paths = [listed[0].picture, listed[1].client, 'clients/riddle/art/moon.css', 'clients/riddle/.notes'];
  expect(await Promise.all(paths.map(async (path) => (await get(path)).status))).toEqual([200, 200, 200, 404]);
});

test.each(['%2enotes', 'art/..%2f.notes', 'art%2f..%2f.notes', '..%2f..%2f..%2fpackage.json', '..%5c.notes'])(
  'a screen’s folder does not give away %s',
  async (path) => {
    const { get } = await start({ games: [gameIn(folderWith(FILES)())] });
    expect([400, 403, 404]).toContain((await get(`clients/riddle/${path}`)).status);
  },
);

test('a party opens on the first game, has tables, and is the same until a new one is asked for', async () => {
  const server = await start({ games: [gameIn(folderWith(FILES)())] });
  const [{ code, link, screenLink, hostLink }, again] = await Promise.all([server.openParty(), server.openParty()]);
  expect(again.code).toBe(code);
  expect([screenLink, hostLink]).toEqual([`${server.localLink}r/${code}/tv`, undefined]);
  const guest = await joinRoom(link, { name: 'Ann' });
  onTestFinished(() => guest.leave());
  expect(guest.room).toMatchObject({ game: 'riddle', host: guest.me, settings: { tables: true } });
  expect((await server.openParty()).code).toBe(code);
  expect((await server.openParty({ new: true })).code).not.toBe(code);
  expect((await server.openParty({ class: true })).hostLink).toMatch(/#host=\S+$/);
});

test('the build follows the files of a screen, and not where they are', async () => {
  const buildOf = async (folder) => {
    const { get } = await start({ games: [gameIn(folder())] });
    return /name="build" content="(\w+)"/.exec(await (await get('')).text())[1];
  };
  const [one, other] = [folderWith(FILES), folderWith(FILES)];
  const before = await buildOf(one);
  expect(await buildOf(other)).toBe(before);
  writeFileSync(one('art/moon.css'), 'p {}');
  expect(await buildOf(one)).not.toBe(before);
});

test.each([
  [/"pacman".*another game has that id/, (screen) => [gameIn(screen, 'pacman')]],
  [/"riddle".*another game has that id/, (screen) => [gameIn(screen), gameIn(screen)]],
  [/"My Game".*an id is/, (screen) => [gameIn(screen, 'My Game')]],
  [/it has no screen/, () => [riddle]],
  [/its screen lacks .*art.client\.js/, (screen) => [gameIn(`${screen}/art`)]],
  [/its rules lack tick/, (screen) => [gameIn(screen, 'riddle', { tick: undefined })]],
  [/needs a default \(size/, (screen) => [gameIn(screen, 'riddle', { options: z.object({ size: z.int() }) })]],
  [/a list of what register/, () => [riddle.rules]],
])('games that cannot be offered: %s', async (message, games) => {
  await expect(start({ games: games(folderWith(FILES)()) })).rejects.toThrow(message);
});

test.each([
  [{ port: '80' }, /port: .*number/],
  [{ publicUrl: 'party.test' }, /publicUrl: Give a URL/],
  [{ database: 'lantern.db' }, /database: Give a URL/],
  [{ trustProxy: ['nginx'] }, /trustProxy.0: Give IP addresses/],
  [{ password: '' }, /password: It is empty/],
  [{ pasword: 'open' }, /pasword/],
])('the option %j is refused', async (options, message) => {
  await expect(start(options)).rejects.toThrow(message);
});
