import { performance } from 'node:perf_hooks';
import type { RoomDeps } from '../rooms/deps.ts';
import type { Lease, Write } from './store.ts';

/** Enough that a write is cheap for each room, and few enough that encoding them delays no tick. */
export const ROOMS_PER_WRITE = 50;

interface Waiting {
  readonly write: Write;
  readonly done: (saved: boolean) => void;
}

/** Gathers what all rooms have to store into one transaction at a time. */
export class Writer {
  readonly #deps: RoomDeps;
  readonly #onLost: (hold: Lease) => void;
  readonly #waiting: Waiting[] = [];
  #busy = false;
  #failing = false;

  /** `onLost` hears of a room that another node has taken. */
  constructor(deps: RoomDeps, onLost: (hold: Lease) => void) {
    this.#onLost = onLost;
    this.#deps = deps;
  }

  /** Says whether it was stored. */
  write(write: Write): Promise<boolean> {
    if (!this.#busy) queueMicrotask(() => void this.#drain());
    this.#busy = true;
    return new Promise((done) => this.#waiting.push({ write, done }));
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      const batch = this.#waiting.splice(0, ROOMS_PER_WRITE);
      const saved = await this.#save(batch.map(({ write }) => write));
      for (const [place, { write, done }] of batch.entries()) {
        if (saved?.[place] === false) this.#onLost(write);
        done(saved?.[place] === true);
      }
    }
    this.#busy = false;
  }

  /** Rooms try again every second, so the log hears only when trouble starts and when it ends. */
  async #save(writes: readonly Write[]): Promise<boolean[] | undefined> {
    const { store, log, meter } = this.#deps;
    const start = performance.now();
    const wasFailing = this.#failing;
    let saved: boolean[] | undefined;
    try {
      saved = await store.save(writes);
      this.#failing = false;
      if (wasFailing) log.warn('Rooms are being saved again, and their matches go on');
    } catch (error) {
      this.#failing = true;
      if (!wasFailing) log.error(`Rooms cannot be saved, so their matches are paused: ${(error as Error).message}`);
    }
    meter?.stored(performance.now() - start);
    return saved;
  }
}
