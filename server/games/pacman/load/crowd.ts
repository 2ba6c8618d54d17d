import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Random } from '../../../../shared/random.ts';
import type { Player, Sight } from './player.ts';
import { type Percentiles, percentiles, Tally } from './tally.ts';

export const SEATS = ['pacman', 'ghost1', 'ghost2', 'ghost3', 'ghost4'];

/** Rooms that are opened at once. */
const LANES = 8;

/** Five players in a running match, who start another whenever it ends. */
export interface LoadedRoom {
  readonly players: readonly Player[];
  /** All that their sockets have read: frame headers, pings and every kind of message. */
  bytes(): number;
  /** The match as the server has it now, whole and not by way of patches. */
  truth(): Promise<Sight>;
  close(): Promise<void>;
}

export type Opener = (tally: Tally, random: Random) => Promise<LoadedRoom>;

export interface Reading {
  /** Summed over all players. */
  readonly ticks: number;
  /** For each player and tick. */
  readonly bytes: number;
  readonly lateness: Percentiles;
  readonly delay: Percentiles;
}

/** The load on a server: rooms of five Pacman players. */
export class Crowd {
  readonly tally = new Tally();
  readonly rooms: LoadedRoom[] = [];
  readonly #open: Opener;
  #bytesAtReset = 0;

  constructor(open: Opener) {
    this.#open = open;
  }

  /** Throws if a room cannot be opened. Those that were stay open. */
  async growTo(count: number): Promise<void> {
    const seeds = Array.from({ length: count }, (_, seed) => seed).slice(this.rooms.length);
    const lane = async (): Promise<void> => {
      for (let seed = seeds.shift(); seed !== undefined; seed = seeds.shift()) {
        this.rooms.push(await this.#open(this.tally, Random.fromSeed(seed)).catch(giveUp));
      }
    };
    const giveUp = (error: unknown): never => {
      seeds.length = 0;
      throw error;
    };
    const lanes = await Promise.allSettled(Array.from({ length: LANES }, lane));
    for (const result of lanes) if (result.status === 'rejected') throw result.reason;
  }

  reset(): void {
    this.tally.reset();
    this.#bytesAtReset = this.#bytes();
  }

  /** Since the latest reset. */
  read(): Reading {
    const { ticks, lateness, delays } = this.tally;
    const bytes = (this.#bytes() - this.#bytesAtReset) / ticks;
    return { ticks, bytes, lateness: percentiles(lateness), delay: percentiles(delays) };
  }

  /** Whether what players have decoded is what the server has, in each of a few rooms. */
  async agrees(sample = 5): Promise<boolean> {
    const verdicts = await Promise.all(this.rooms.slice(0, sample).map(agreesIn));
    return !verdicts.includes(false);
  }

  async close(): Promise<void> {
    await Promise.all(this.rooms.splice(0).map((room) => room.close()));
  }

  #bytes(): number {
    return this.rooms.reduce((sum, room) => sum + room.bytes(), 0);
  }
}

/** A tick may fall between the two looks, so it tries until both are of the same turn. */
async function agreesIn(room: LoadedRoom): Promise<boolean> {
  const essence = ({ turn, lives, maze, actors }: Sight): Sight => ({ turn, lives, maze, actors });
  for (let attempt = 0; attempt < 20; attempt++) {
    const truth = await room.truth();
    const sights = room.players.flatMap(({ sight }) => (sight?.turn === truth.turn ? sight : []));
    if (sights.length > 0) return sights.every((sight) => isDeepStrictEqual(essence(sight), essence(truth)));
    await sleep(40);
  }
  return false;
}
