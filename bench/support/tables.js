// One room with tables, over real sockets, in each game.
import { setTimeout as sleep } from 'node:timers/promises';
import { requestRoom } from '../../dist/client/request-room.js';
import { Random } from '../../dist/shared/random.js';
import { percentile } from './figures.js';
import { Phone } from './phone.js';
import { Player } from './players.js';
import { startLantern } from './servers.js';

/** The party's modes, with the same options for both head counts, and matches that outlast the measurement. */
const SCENES = {
  pacman: { rules: 'versus', maze: 'citadel', target: 1_000_000 },
  wumpus: { rooms: 60 },
  lemmings: { rules: 'rescue', crew: true },
  hangman: { mode: 'race', rounds: 50 },
};

/** The figures for each game, played one after another on one server, with a big screen. */
export async function playAtTables(count, seconds) {
  const server = await startLantern({ lateness: true });
  const { code, token } = await requestRoom(server.base);
  const connect = (name, hello) =>
    new Phone(server.base, code, name, hello.token, { ranking: true, ...hello }).connect();
  const [host, tv] = [await connect('Host', { token }), await connect('TV', { role: 'display' })];
  const phones = [
    host,
    ...(await Promise.all(Array.from({ length: count - 1 }, (_, index) => connect(`Guest ${index}`, {})))),
  ];
  const random = Random.fromSeed(1);
  // Pacman's bots would keep this process too busy to read its sockets in time, so there everyone steers at random.
  const play = (game) => {
    const players = phones.map(() => new Player(game === 'pacman' ? 0 : 0.3 + 0.7 * random.fraction(), random));
    return setInterval(() => {
      for (const [index, phone] of phones.entries()) {
        const message = players[index].next(phone, performance.now() * (game === 'pacman' ? 2 : 1));
        if (message) phone.send(message);
      }
    }, 20);
  };
  const figures = {};
  let timer;
  try {
    host.send({ type: 'settings', settings: { tables: true } });
    for (const [game, options] of Object.entries(SCENES)) {
      host.send({ type: 'stop' });
      host.send({ type: 'choose', game, options });
      await host.until(() => phones.every(({ room }) => room.game === game));
      const startedAt = performance.now();
      host.send({ type: 'start' });
      await host.until(() => phones.every(({ seat, view }) => seat && view));
      const startMs = performance.now() - startedAt;
      timer = play(game);
      await sleep(host.room.match.countdown + 2000);
      figures[game] = { tables: host.room.tables.length, startMs, ...(await watch(server, phones, tv, seconds)) };
      clearInterval(timer);
    }
    return figures;
  } finally {
    clearInterval(timer);
    for (const phone of [tv, ...phones]) phone.drop();
    await server.stop();
  }
}

async function watch(server, phones, tv, seconds) {
  const read = () => [tv, ...phones].map(({ bytes }) => bytes);
  const [before, bytesBefore, start] = [await server.ask('cpu'), read(), performance.now()];
  await sleep(seconds * 1000);
  const [after, ms] = [await server.ask('cpu'), performance.now() - start];
  const [tvBytes, ...rates] = read().map((bytes, index) => (1000 * (bytes - bytesBefore[index])) / ms);
  return {
    meanBytes: rates.reduce((sum, rate) => sum + rate) / rates.length,
    mostBytes: Math.max(...rates),
    tvBytes,
    late99: percentile(after.lateness.slice(before.lateness.length), 0.99) ?? 0,
    cores: (after.micros - before.micros) / 1000 / ms,
    peakMB: after.peakRss / 1e6,
  };
}
