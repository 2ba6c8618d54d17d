/** Devices with profiles, on real sockets, and a game in which each says their own score. */
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { playerSeats, register } from '../../shared/game.ts';
import { SocketClient } from './socket-client.ts';

export const dice = register(
  'dice',
  { en: 'Dice' },
  {
    options: z.strictObject({ level: z.string().default('one') }),
    input: z.object({ say: z.int().optional(), draw: z.string().optional() }),
    preview: (_options, memory = []) => memory,
    seats: () => playerSeats([]),
    setup: ({ level }, roster) => ({ level, roster, said: {} }),
    act: (state, seat, { say, draw }) =>
      draw ? { ...state, draw } : { ...state, said: { ...state.said, [seat]: say } },
    tick: (state) => state,
    reseat: (state, roster) => ({ ...state, roster }),
    next: ({ roster, said }) => ({
      waitingFor: roster.map(({ seat }) => seat).filter((seat) => !(seat in said)),
      realTime: false,
    }),
    eyes: () => [],
    view: ({ said, draw = null }) => ({ said, draw }),
    outcome({ roster, said }) {
      if (roster.length === 0 || roster.some(({ seat }) => !(seat in said))) return undefined;
      const rankOf = (score) => 1 + Object.values(said).filter((other) => other > score).length;
      return { standings: roster.map(({ seat }) => ({ seat, score: said[seat], rank: rankOf(said[seat]) })) };
    },
    board: ({ level }) => ({ level }),
    profile: {
      solved: ({ level, said }) => (Object.values(said).includes(6) ? level : undefined),
      recall: (solved) => solved,
      made: ({ draw }) => draw && { kind: 'drawing', name: 'Sketch', text: draw },
    },
    bots: {},
  },
);

export class Device {
  secret = randomUUID();
  server;
  name: string;
  /** Its socket in the room that it has joined last. */
  client: SocketClient;
  /** For a server that trusts this machine as a proxy. */
  address: string | undefined;

  constructor(server, name = '') {
    this.server = server;
    this.name = name;
  }

  static async withProfiles(server, ...names: string[]) {
    const devices = names.map((name) => new Device(server, name));
    for (const device of devices) await device.ask('PUT', 'api/profile', { name: device.name });
    return devices;
  }

  fetch(method: string, path: string, body?) {
    const headers = { 'lantern-device': this.secret, ...(this.address && { 'x-forwarded-for': this.address }) };
    const text = typeof body === 'object' ? JSON.stringify(body) : body;
    return fetch(new URL(path, this.server.localLink), { method, headers, body: text });
  }

  /** Gives the answer, or the code of the refusal. */
  async ask(method: string, path: string, body?) {
    const response = await this.fetch(method, path, body);
    const answer = await (response.headers.get('content-type').includes('json') ? response.json() : response.text());
    return response.ok ? answer : answer.code;
  }

  profile() {
    return this.ask('GET', 'api/profile');
  }

  shelve(name: string, text: string, kind = 'words') {
    return this.ask('POST', `api/profile/shelf?${new URLSearchParams({ kind, name })}`, text);
  }

  async season(index = 0) {
    return this.ask('GET', `api/seasons/${(await this.profile()).seasons[index].id}`);
  }

  async join(code: string, hello = {}) {
    this.client = await SocketClient.join(this.server, code, { name: this.name, device: this.secret, ...hello });
    return this.client;
  }

  /** Makes a room, which the guests join. */
  async host(...guests: Device[]) {
    const { code, token } = await this.ask('POST', 'api/rooms');
    await this.join(code, { token });
    for (const guest of guests) await guest.join(code);
    return code;
  }
}

/** The first device is the host. */
export async function startDice([host, ...guests]: Device[], options = {}) {
  const earlier = host.client.room.match?.number;
  host.client.send({ type: 'choose', game: 'dice', options });
  host.client.send({ type: 'start' });
  for (const { client } of [host, ...guests])
    await client.until(() => client.room.match?.number !== earlier && client.room.match);
}

export async function playDice(devices: Device[], scores: number[], options = {}) {
  await startDice(devices, options);
  for (const [index, { client }] of devices.entries())
    client.send({ type: 'input', seat: client.seats[0], input: { say: scores[index] } });
  const [{ client }] = devices;
  await client.until(() => client.room.phase === 'over');
}
