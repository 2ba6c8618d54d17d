import { Games } from '../../server/game-catalogue.ts';
import { GAMES } from '../../server/games/built-in.ts';
import { singleNodeFinder } from '../../server/nodes/finder.ts';
import { RoomRegistry } from '../../server/rooms/registry.ts';
import { Connection } from '../../server/sync/connection.ts';
import { clientMessage, isSignal } from '../../shared/client-messages.ts';
import { FakeClock } from './fake-clock.ts';
import { Listener } from './listener.ts';
import { riddle } from './riddle.ts';
import { TestStore } from './test-store.ts';

/** A member of a room, with no socket. */
class Guest extends Listener {
  #party: Party;
  connection: Connection;
  /** Hands a parsed message to the room. */
  submit;

  constructor(party: Party, { binary, ...fields }) {
    super();
    const hello = clientMessage.parse({ type: 'hello', protocol: 1, ...fields });
    const transport = {
      send: (frame) => this.hear(binary ? frame.binary : frame.json.toString()),
      close: (code) => {
        this.closeCode = code;
      },
    };
    this.#party = party;
    this.connection = new Connection(transport, hello);
    this.submit = party.live.clients.join(this.connection, hello, (task) => task());
  }

  /** Returns the code of the refusal, if there is one. */
  async send(message) {
    const heard = this.messages.length;
    if (message.type === 'results') this.#party.live.clients.answer(this.connection, message.type);
    else if (isSignal(message)) this.#party.live.clients.signal(this.connection, message);
    else this.submit(clientMessage.parse(message));
    await this.#party.pass(0);
    return this.messages.slice(heard).find(({ type }) => type === 'error')?.code;
  }

  play(input, seat = this.seats[0]) {
    return this.send({ type: 'input', seat, input });
  }

  async drop() {
    this.#party.live.clients.disconnect(this.connection);
    await this.#party.pass(0);
  }
}

/** One room on a fake clock. */
export class Party {
  clock = new FakeClock();
  store = new TestStore();
  /** The fields and text of every line that was logged. */
  logged = [];
  games = [];
  registry: RoomRegistry;
  code: string;
  hostToken: string;

  static async open({ games = [...GAMES, riddle], maxRooms = 100, maxPerAddress = 100, festive = false } = {}) {
    const party = new Party();
    party.games = games;
    await party.#boot({ maxRooms, maxPerAddress });
    if (festive) party.code = await party.registry.openParty();
    else ({ code: party.code, token: party.hostToken } = await party.registry.create('here'));
    return party;
  }

  /** A room with a host, named Ann, who has chosen a game, and some more guests. */
  static async of(game: string, options = {}, ...names: string[]) {
    const party = await Party.open();
    const host = await party.join('Ann', { token: party.hostToken });
    const refused = await host.send({ type: 'choose', game, options });
    if (refused) throw new Error(host.last('error').message);
    const guests = [];
    for (const name of names) guests.push(await party.join(name));
    return { party, host, guests };
  }

  /** Kills the server, and starts another on what was stored, `downMs` later. Guests must join again. */
  async crash(downMs = 0) {
    this.store = this.store.copy();
    this.clock = new FakeClock(this.clock.now() + downMs);
    await this.#boot({ maxRooms: 100, maxPerAddress: 100 });
    await this.pass(0);
  }

  async #boot(limits) {
    const note = (...line) => this.logged.push(line);
    const log = { info: note, warn: note, error: note };
    const { clock, store } = this;
    this.registry = new RoomRegistry({ clock, store, games: new Games(this.games, log), log, build: 'test' }, limits);
    this.registry.open();
    await singleNodeFinder(this.registry, store).open();
  }

  /** The same member, on a new connection. */
  rejoin(guest: Guest, hello = {}) {
    return this.join('', { token: guest.token, ...hello });
  }

  get live() {
    return this.registry.find(this.code);
  }

  /** The first table's match. */
  get match() {
    return [...this.live.matches.values()][0];
  }

  async join(name: string, hello = {}) {
    const guest = new Guest(this, { name, ...hello });
    await this.pass(0);
    return guest;
  }

  pass(ms: number) {
    return this.clock.advance(ms);
  }

  /** Starts a match, and lets any countdown run out. */
  async start(host: Guest) {
    const refused = await host.send({ type: 'start' });
    if (refused) throw new Error(refused);
    await this.pass(host.room.match.countdown);
  }
}
