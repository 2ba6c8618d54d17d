// An hour of "Run the night" in the real room, on a simulated clock, with no sockets and no database.
import { setImmediate } from 'node:timers/promises';
import { Games } from '../../dist/server/game-catalogue.js';
import { GAMES } from '../../dist/server/games/built-in.js';
import { RoomRegistry } from '../../dist/server/rooms/registry.js';
import { Connection } from '../../dist/server/sync/connection.js';
import { clientMessage } from '../../dist/shared/client-messages.js';
import { Random } from '../../dist/shared/random.js';
import { Receiver } from '../../dist/shared/receiver.js';
import { Player } from './players.js';

const STEP_MS = 100;
/** On average, how long until each person steps out, and for how long. Half of them leave, and half only lose their connection. */
const [STAY_MS, AWAY_MS] = [40 * 60_000, 3 * 60_000];

class SimulatedClock {
  #now = 0;
  #tasks = new Set();

  now = () => this.#now;
  date = () => this.#now;

  at(time, task) {
    const entry = { time, task };
    this.#tasks.add(entry);
    return () => this.#tasks.delete(entry);
  }

  async advance(ms) {
    const end = this.#now + ms;
    for (;;) {
      await setImmediate();
      let first;
      for (const entry of this.#tasks) if (entry.time <= end && !(first?.time <= entry.time)) first = entry;
      if (!first) break;
      this.#tasks.delete(first);
      this.#now = Math.max(this.#now, first.time);
      first.task();
    }
    this.#now = end;
  }
}

class Guest {
  presentMs = 0;
  playingMs = 0;
  waitMs = 0;
  longestWaitMs = 0;

  constructor(name, player) {
    this.name = name;
    this.player = player;
  }

  join({ clients }, clock, role = 'player') {
    const receiver = new Receiver();
    const send = (frame) => {
      const message = receiver.read(frame.binary);
      if (message.type === 'welcome') [this.id, this.token] = [message.member, message.token];
      if (message.type === 'view' || message.type === 'patch') this.view = receiver.view;
      if (message.type !== 'room') return;
      if (message.match?.number !== this.room?.match?.number) this.view = undefined;
      [this.room, this.playsAt] = [message, clock.now() + (message.match?.countdown ?? 0)];
    };
    const hello = clientMessage.parse({
      type: 'hello',
      protocol: 1,
      name: this.name,
      token: this.token,
      role,
      roomPatches: true,
    });
    [this.room, this.waitMs] = [undefined, 0];
    this.connection = new Connection({ send, close: () => {} }, hello);
    const submit = clients.join(this.connection, hello, (task) => task());
    this.send = (message) => submit(clientMessage.parse(message));
  }

  /** Cards and countdowns count as waiting. */
  count(now) {
    const isPlaying =
      this.room?.phase === 'playing' && now >= this.playsAt && this.room.seats.some(({ member }) => member === this.id);
    this.presentMs += STEP_MS;
    this.playingMs += isPlaying ? STEP_MS : 0;
    this.waitMs = isPlaying ? 0 : this.waitMs + STEP_MS;
    this.longestWaitMs = Math.max(this.longestWaitMs, this.waitMs);
  }
}

/** The host never steps out. A tenth of the others come late. */
export async function simulateNight(count, minutes, seed) {
  const [clock, random] = [new SimulatedClock(), Random.fromSeed(seed)];
  const store = { add: async () => true, save: async (writes) => writes.map(() => true), remove: async () => {} };
  const log = { info: () => {}, warn: () => {}, error: ({ err }) => Promise.reject(err) };
  const registry = new RoomRegistry(
    { clock, store, games: new Games(GAMES, log), log, build: '' },
    { maxRooms: 1, maxPerAddress: 1 },
  );
  registry.open();
  const live = registry.find(await registry.openParty());
  const guests = Array.from(
    { length: count },
    (_, index) => new Guest(`Guest ${index}`, new Player(0.3 + 0.7 * random.fraction(), random)),
  );
  const [host] = guests;
  const isHere = ({ connection }) => connection && !connection.closed;
  for (const guest of guests.slice(0, Math.ceil(0.9 * count))) guest.join(live, clock);
  // With a big screen, each result begins with its best moment.
  new Guest('').join(live, clock, 'display');
  await clock.advance(1000);
  host.send({ type: 'night', minutes });
  const [games, start] = [{}, clock.now()];
  while (!host.room.night?.awards) {
    await clock.advance(STEP_MS);
    if (host.room.schedule?.held || clock.now() - start > 2 * minutes * 60_000)
      throw new Error('The night has stalled.');
    games[host.room.game] = (games[host.room.game] ?? 0) + STEP_MS / 60_000;
    for (const guest of guests) {
      const moves = guest !== host && random.fraction() < STEP_MS / (isHere(guest) ? STAY_MS : AWAY_MS);
      if (moves && !isHere(guest)) guest.join(live, clock);
      else if (moves) {
        if (random.below(2)) guest.send({ type: 'leave' });
        live.clients.disconnect(guest.connection);
      }
      if (!isHere(guest)) continue;
      guest.count(clock.now());
      const message = guest.player.next(guest, clock.now());
      if (message) guest.send(message);
    }
  }
  await registry.close();
  const shares = guests
    .filter(({ presentMs }) => presentMs > 0)
    .map(({ playingMs, presentMs }) => playingMs / presentMs);
  return {
    minutes: (clock.now() - start) / 60_000,
    games,
    leastShare: Math.min(...shares),
    meanShare: shares.reduce((sum, share) => sum + share) / shares.length,
    longestWaitS: Math.max(...guests.map(({ longestWaitMs }) => longestWaitMs)) / 1000,
  };
}
