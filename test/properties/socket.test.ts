import { once } from 'node:events';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { GAMES } from '../../server/games/built-in.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { Party } from '../support/party.ts';
import { serve } from '../support/site.ts';
import { SocketClient } from '../support/socket-client.ts';
import { databaseOn } from '../support/test-store.ts';
import { anyMessage, anyOptions, MESSAGE_TYPES } from './messages.ts';
import { onSeeds, seedRoom, TIMEOUT } from './seeds.ts';
import { anyText, mutated } from './texts.ts';

/** A server with one seeded room. Its clock moves only between messages, so all that follows one is its doing. */
async function roomOnServer(random) {
  const { store, hostToken } = await Party.open({ games: GAMES });
  const code = seedRoom(store, random);
  const [clock, logged] = [new FakeClock(), []];
  const log = pino({ level: 'warn' }, { write: (line) => logged.push(line) });
  const server = await serve({ clock, log, opened: databaseOn(store) });
  const enter = async (hello) => SocketClient.join(server, code, hello, { binary: random.below(2) === 0 });
  const clients = [await enter({ token: hostToken }), await enter({})];
  const settle = async () => {
    for (const { socket } of clients) {
      if (socket.readyState === socket.OPEN) socket.ping();
      if (socket.readyState === socket.CLOSED) continue;
      const done = new AbortController();
      await Promise.race(['pong', 'close'].map((event) => once(socket, event, done).catch(() => {})));
      done.abort();
    }
  };

  /** Gives the code of the refusal, if there is one, having checked that it changed nothing. */
  async function answerTo(client, frame, options = {}) {
    await clock.advance(125);
    await settle();
    const [stored, heard] = [
      structuredClone(store.documents.get(code)),
      clients.map(({ messages }) => messages.length),
    ];
    client.socket.send(frame, options);
    await settle();
    await settle();
    const news = clients.flatMap(({ messages }, index) => messages.slice(heard[index]));
    const error = client.closeCode ? undefined : news.find(({ type, code }) => type === 'error' && code !== 'removed');
    expect(logged).toEqual([]);
    if (error) {
      expect(news).toEqual([{ ...error, message: expect.stringMatching(/^\S.{5,500}$/s) }]);
      expect(error.code).not.toMatch(/game-failed|too-fast/);
      expect(store.documents.get(code)).toEqual(stored);
    }
    return error?.code;
  }
  return { server, code, clients, enter, answerTo };
}

test('any bytes get a clear error, and change nothing', { timeout: TIMEOUT }, async () => {
  const answers = new Set();
  await onSeeds(2, async (random) => {
    const { server, clients, enter, answerTo } = await roomOnServer(random);
    for (let count = 0; count < 150; count++) {
      const [, client] = clients;
      const bytes = Buffer.from(Array.from({ length: 1 + random.below(60) }, () => random.below(256)));
      const spoilt = mutated(JSON.stringify(anyMessage(random.pick(MESSAGE_TYPES), client, random)), random);
      const nested = `{"type":"input","seat":"pacman","input":${'['.repeat(5000)}${']'.repeat(5000)}}`;
      const frame = random.pick([bytes, anyText(random), spoilt, spoilt, spoilt, nested]);
      const answer = (await answerTo(client, frame, { binary: random.below(8) === 0 })) ?? client.closeCode;
      if (frame !== spoilt) expect(answer).toBeDefined();
      answers.add(answer);
      if (client.closeCode) clients[1] = await enter({ token: client.token });
    }
    await server.close();
  });
  // 1007 closes a socket whose text is not UTF-8.
  expect([...answers]).toEqual(expect.arrayContaining(['not-json', 'bad-message', 1007]));
});

test('any run of valid messages gets results or clear errors', { timeout: TIMEOUT }, async () => {
  const [sent, played] = [new Set(), new Set()];
  await onSeeds(GAMES.length, async (random, seed) => {
    const { server, clients, enter, answerTo } = await roomOnServer(random);
    const game = GAMES.at(seed % GAMES.length).id;
    const say = (client, message) => answerTo(client, JSON.stringify(message));
    for (let count = 0; count < 200; count++) {
      const host = clients.find(({ id, room }) => id === room.host);
      if (host && count % 25 === 0) {
        const orders = [
          { type: 'stop' },
          // Drawn options may be refused, or leave nothing to play, so the first match has the defaults.
          { type: 'choose', game, options: count === 0 ? {} : anyOptions(game, random) },
          { type: 'start' },
        ];
        for (const order of orders) await say(host, order);
      }
      const client = random.pick(clients);
      const type = random.below(2) ? 'input' : random.pick(MESSAGE_TYPES);
      const refused = await say(client, anyMessage(type, client, random));
      expect(refused).not.toBe('not-json');
      if (refused !== 'bad-message') sent.add(type);
      if (type === 'input' && !refused) played.add(client.room.game);
      if (clients.every(({ closeCode }) => !closeCode)) continue;
      if (clients.some(({ room }) => room.settings.locked)) break;
      for (const [index, { closeCode }] of clients.entries()) if (closeCode) clients[index] = await enter({});
    }
    await server.close();
  });
  expect([[...sent].sort(), played.size]).toEqual([MESSAGE_TYPES.toSorted(), GAMES.length]);
});
