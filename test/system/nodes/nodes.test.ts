import { expect, test } from 'vitest';
import { GAMES } from '../../../server/games/built-in.ts';
import { CLOSE } from '../../../shared/protocol.ts';
import { lantern } from '../../support/cli.ts';
import { folderWith } from '../../support/folder.ts';
import { freePort } from '../../support/ports.ts';
import { describeWithPostgres, query } from '../../support/postgres.ts';
import { createRoom, serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';
import { Witness } from '../../support/witness.ts';

const read = async ({ localLink }, path) => (await fetch(localLink + path)).json();
const roomsOn = async ({ localLink }) =>
  Number(/^lantern_rooms (\d+)/m.exec(await (await fetch(`${localLink}metrics`)).text())[1]);

describeWithPostgres('two nodes', (postgres) => {
  /** They start at the same moment, and so race to make the tables. */
  async function nodes(...options) {
    const database = await postgres().newDatabase();
    const [one, other] = await Promise.all([0, 1].map((place) => serve({ database, ...options[place] })));
    return { one, other, database };
  }

  test('a room settles where its first socket comes, and the other node relays to it', async () => {
    const { one, other } = await nodes();
    const { code, token } = await createRoom(one);
    const ann = await SocketClient.join(other, code, { name: 'Ann', token });
    const bo = await SocketClient.join(one, code.toLowerCase(), { name: 'Bo' }, { binary: true });
    bo.send({ type: 'chat', text: 'through two nodes' });
    expect(await ann.until(() => ann.last('chat'))).toMatchObject({ name: 'Bo', text: 'through two nodes' });
    await expect.poll(() => Promise.all([one, other].map(roomsOn))).toEqual([0, 1]);
    bo.send({ type: 'leave' });
    expect(await bo.until(() => bo.closeCode)).toBe(CLOSE.left);
  });

  test('the host reads the shelf through a node that does not have the room', async () => {
    const words = 'heron\n'.repeat(500_000);
    const shelf = folderWith({ 'birds.txt': words })();
    const { one, other } = await nodes({ shelf }, { shelf });
    const { code, token } = await createRoom(one);
    await SocketClient.join(one, code, { token });
    const bo = await SocketClient.join(other, code);
    const ask = (path, bearer) =>
      fetch(`${other.localLink}api/rooms/${code}/shelf${path}`, { headers: { authorization: `Bearer ${bearer}` } });
    const [{ id }] = await (await ask('', token)).json();
    const file = await ask(`/${id}`, token);
    expect(file.headers.get('content-disposition')).toMatch(/^attachment/);
    expect((await file.text()) === words).toBe(true);
    for (const path of ['', `/${id}`]) expect((await ask(path, bo.token)).status).toBe(403);
    expect(await Promise.all([one, other].map(roomsOn))).toEqual([1, 0]);
  });

  test('sockets that come to both at once end up in one room', async () => {
    const { one, other } = await nodes();
    const { code } = await createRoom(one);
    const guests = await Promise.all([one, other, one, other, one, other].map((node) => SocketClient.join(node, code)));
    await expect.poll(() => guests.map(({ room }) => room.members.length)).toEqual(Array(6).fill(6));
  });

  test('a node that is full leaves a new room where it is', async () => {
    const { one, other } = await nodes({}, { maxRooms: 1 });
    await SocketClient.join(other, (await createRoom(other)).code);
    await SocketClient.join(other, (await createRoom(one)).code);
    expect(await Promise.all([one, other].map(roomsOn))).toEqual([1, 1]);
  });

  test('pages, room lists, histories, replays and high scores are the same from both', async () => {
    const { one, other } = await nodes();
    const code = await one.openParty();
    const ann = await SocketClient.join(one, code, { name: 'Ann' });
    ann.send({ type: 'choose', game: 'lemmings', options: { map: '#.###\n#...O\n#####', goal: 1 } });
    for (const type of ['start', 'ready']) ann.send({ type });
    for (const type of ['add', 'run']) ann.send({ type: 'input', seat: 'player1', input: { type } });
    const replay = await ann.until(() => ann.room.replay);
    const paths = ['api/rooms', `api/rooms/${code}/matches`, `api/replays/${replay}`, 'api/scores'];
    const [here, there] = await Promise.all(
      [one, other].map((node) => Promise.all(paths.map((path) => read(node, path)))),
    );
    expect(there).toEqual(here);
    expect(there).toMatchObject([
      [{ code, host: 'Ann' }],
      [{ replay }],
      { game: 'lemmings' },
      [{ scores: [{ replay }] }],
    ]);
    const status = async (typed) => (await fetch(`${other.localLink}r/${typed}`)).status;
    expect([await status(code), await status(code === 'BBBB' ? 'BBBC' : 'BBBB'), await status('%00')]).toEqual([
      200, 404, 404,
    ]);
  });

  test('a node that is stopped hands its rooms over with no tick lost, and without waiting for its lease', async () => {
    const { one, other, database } = await nodes();
    const witness = new Witness('pacman', 1);
    await witness.begin(one);
    const told = witness.client;
    await told.until(() => told.view.turn > 3);
    await one.close();
    expect(await query(database, 'select owner from live')).toEqual([{ owner: null }]);
    await told.until(() => told.closeCode);
    await witness.comeBack(other);
    expect([told.closeCode, witness.client.all('view')[0].view]).toEqual([CLOSE.goingAway, told.view]);
  });

  test('a room that is too new for one node is left for the other', async () => {
    const newer = GAMES.map((game) => ({ ...game, rules: { ...game.rules, format: 2 } }));
    const { one, other } = await nodes({ games: newer });
    const { code } = await createRoom(one);
    const turnedAway = await SocketClient.connect(other, code);
    expect(await turnedAway.until(() => turnedAway.closeCode)).toBe(CLOSE.tryLater);
    await SocketClient.join(one, code);
    expect((await SocketClient.join(other, code)).room.members).toHaveLength(2);
  });

  test('a node gives up a room that it holds but never came to host', async () => {
    const { one, database } = await nodes();
    await query(database, `insert into live (code, owner) select 'BCDF', id from nodes where url = '${one.localLink}'`);
    await expect.poll(() => query(database, 'select owner from live')).toEqual([{ owner: null }]);
  });

  test('a database that is missing, away or too new gets one line, without the password', async () => {
    const { one, other, database } = await nodes();
    await Promise.all([one.close(), other.close()]);
    await query(database, `insert into kysely_migration values ('999-later', '2999-01-01')`);
    const urls = [
      `${database}x?application_name=me@school&password=swordfish`,
      database.replace(/:\d+\//, `:${await freePort()}/`),
      database,
      `my${database}`,
    ];
    const runs = await Promise.all(urls.map((url) => lantern(['serve', '--port', '0', '--database', url])));
    expect(runs.map(({ code, stderr }) => [code, stderr.split('\n').length, stderr.includes('swordfish')])).toEqual(
      [1, 1, 1, 2].map((code) => [code, 2, false]),
    );
    const causes = [/does not exist/, /cannot be reached/, /newer version/, /postgres:\/\//];
    expect(runs.map(({ stderr }) => stderr)).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  });
});
