import { Games } from '../../../server/game-catalogue.ts';
import type { LiveMatch } from '../../../server/matches/live-match.ts';
import { singleNodeFinder } from '../../../server/nodes/finder.ts';
import type { LiveRoom } from '../../../server/rooms/live-room.ts';
import { type RoomLimits, RoomRegistry } from '../../../server/rooms/registry.ts';
import type { Registration } from '../../../shared/game.ts';
import { FakeClock } from './fake-clock.ts';
import { MemoryStore } from './memory-store.ts';
import { type Greeting, RigGuest } from './rig-guest.ts';

/** A server's rooms on a fake clock and a store in memory, with one room that guests join. */
export class Rig {
  clock = this.newClock();
  store = new MemoryStore();
  /** The fields and text of every line that was logged. */
  logged: unknown[][] = [];
  /** What was logged as an error: the game's own, if it threw. */
  protected readonly errors: unknown[] = [];
  games: readonly Registration[];
  registry!: RoomRegistry;
  code = '';

  constructor(games: readonly Registration[]) {
    this.games = games;
  }

  async boot(limits: RoomLimits = { maxRooms: 100, maxPerAddress: 100 }): Promise<void> {
    const note = (...line: unknown[]): void => void this.logged.push(line);
    const error = (...line: unknown[]): void => {
      note(...line);
      this.errors.push((line[0] as { err?: unknown }).err ?? new Error(String(line.at(-1))));
    };
    const log = { info: note, warn: note, error };
    const { clock, store } = this;
    this.registry = new RoomRegistry({ clock, store, games: new Games(this.games, log), log, build: 'test' }, limits);
    this.registry.open();
    await singleNodeFinder(this.registry, store).open();
  }

  /** Kills the server, and starts another on what was stored, `downMs` later. Guests must join again. */
  async crash(downMs = 0): Promise<void> {
    this.store = this.store.copy();
    this.clock = this.newClock(this.clock.now() + downMs);
    await this.boot();
    await this.pass(0);
  }

  get live(): LiveRoom | undefined {
    return this.registry.find(this.code);
  }

  /** The first table's match. */
  get match(): LiveMatch | undefined {
    return [...(this.live?.matches.values() ?? [])][0];
  }

  async join(name: string, hello: Greeting = {}): Promise<RigGuest> {
    const guest = new RigGuest(this, { name, ...hello });
    await this.pass(0);
    return guest;
  }

  /** The same member, on a new connection. */
  rejoin(guest: RigGuest, hello: Greeting = {}): Promise<RigGuest> {
    return this.join('', { token: guest.token, ...hello });
  }

  pass(ms: number): Promise<void> {
    return this.clock.advance(ms);
  }

  /** Starts a match, and lets any countdown run out. */
  async start(host: RigGuest): Promise<void> {
    const refused = await host.send({ type: 'start' });
    if (refused) throw new Error(`The match did not start (${refused}): ${host.last('error')?.message}`);
    await this.pass(host.room?.match?.countdown ?? 0);
  }

  protected newClock(now?: number): FakeClock {
    return new FakeClock(now);
  }
}
