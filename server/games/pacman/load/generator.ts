import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Random } from '../../../../shared/random.ts';
import type { LoadPlayer, LoadView } from './player.ts';
import { LoadStats, type Percentiles, percentiles } from './stats.ts';

export const SEATS = ['pacman', 'ghost1', 'ghost2', 'ghost3', 'ghost4'];

const CONCURRENT_OPENS = 8;

/** Five players in a running match, who start another whenever it ends. */
export interface LoadedRoom {
  readonly players: readonly LoadPlayer[];
  /** Bytes read by the players' sockets, including frame headers and pings. */
  bytes(): number;
  /** Fetches the server's current view whole, without patches. */
  serverView(): Promise<LoadView>;
  close(): Promise<void>;
}

export type RoomOpener = (stats: LoadStats, random: Random) => Promise<LoadedRoom>;

export interface Measurement {
  /** Summed over all players. */
  readonly ticks: number;
  /** Mean bytes for one player and tick. */
  readonly bytes: number;
  readonly lateness: Percentiles;
  readonly delay: Percentiles;
}

/** Puts a server under load with rooms of five Pacman players. */
export class LoadGenerator {
  readonly stats = new LoadStats();
  readonly rooms: LoadedRoom[] = [];
  readonly #open: RoomOpener;
  #bytesAtReset = 0;

  constructor(open: RoomOpener) {
    this.#open = open;
  }

  /** Throws if a room cannot be opened. Rooms that are already open stay open. */
  async growTo(count: number): Promise<void> {
    const seeds = Array.from({ length: count }, (_, seed) => seed).slice(this.rooms.length);
    const openNext = async (): Promise<void> => {
      for (let seed = seeds.shift(); seed !== undefined; seed = seeds.shift()) {
        this.rooms.push(await this.#open(this.stats, Random.fromSeed(seed)).catch(abort));
      }
    };
    const abort = (error: unknown): never => {
      seeds.length = 0;
      throw error;
    };
    const results = await Promise.allSettled(Array.from({ length: CONCURRENT_OPENS }, openNext));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  reset(): void {
    this.stats.reset();
    this.#bytesAtReset = this.#bytes();
  }

  /** Returns the figures since the last `reset`. */
  read(): Measurement {
    const { ticks, lateness, delays } = this.stats;
    const bytes = (this.#bytes() - this.#bytesAtReset) / ticks;
    return { ticks, bytes, lateness: percentiles(lateness), delay: percentiles(delays) };
  }

  /** Checks, in `sample` rooms, that the views which players built from patches equal the server's. */
  async viewsMatch(sample = 5): Promise<boolean> {
    const verdicts = await Promise.all(this.rooms.slice(0, sample).map(viewsMatchIn));
    return !verdicts.includes(false);
  }

  async close(): Promise<void> {
    await Promise.all(this.rooms.splice(0).map((room) => room.close()));
  }

  #bytes(): number {
    return this.rooms.reduce((sum, room) => sum + room.bytes(), 0);
  }
}

/** A tick can happen between reading the two views, so this retries until both are of the same turn. */
async function viewsMatchIn(room: LoadedRoom): Promise<boolean> {
  const comparable = ({ turn, lives, maze, actors }: LoadView): LoadView => ({ turn, lives, maze, actors });
  for (let attempt = 0; attempt < 20; attempt++) {
    const serverView = await room.serverView();
    const views = room.players.flatMap(({ view }) => (view?.turn === serverView.turn ? view : []));
    if (views.length > 0) return views.every((view) => isDeepStrictEqual(comparable(view), comparable(serverView)));
    await sleep(40);
  }
  return false;
}
