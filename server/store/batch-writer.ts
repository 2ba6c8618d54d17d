import { performance } from 'node:perf_hooks';
import type { BaseLogger } from 'pino';
import type { Lease, Store, Write } from './store.ts';

/** Enough that a transaction is cheap for each room, and few enough that encoding them delays no tick. */
export const ROOMS_PER_WRITE = 50;

export interface PreparedWrite {
  readonly write: Write;
  done(saved: boolean): void;
}

/** A room that has something to store. */
export interface WriteSource {
  /** Called as a transaction begins, so the write covers all that has happened while the previous one ran. */
  prepareWrite(): PreparedWrite | undefined;
}

export interface WriteMeter {
  stored(tookMs: number): void;
}

interface WriterDeps {
  readonly store: Store;
  readonly log: Pick<BaseLogger, 'warn' | 'error'>;
  readonly meter?: WriteMeter;
}

/** Gathers the writes of all rooms into one transaction at a time. */
export class BatchWriter {
  readonly #deps: WriterDeps;
  readonly #onLeaseLost: (lease: Lease) => void;
  readonly #waiting = new Set<WriteSource>();
  #running = false;
  #failing = false;

  /** `onLeaseLost` is called for a room that another node has taken. */
  constructor(deps: WriterDeps, onLeaseLost: (lease: Lease) => void) {
    this.#deps = deps;
    this.#onLeaseLost = onLeaseLost;
  }

  request(source: WriteSource): void {
    this.#waiting.add(source);
    if (!this.#running) queueMicrotask(() => void this.#run());
    this.#running = true;
  }

  async #run(): Promise<void> {
    while (this.#waiting.size > 0) {
      const sources = [...this.#waiting].slice(0, ROOMS_PER_WRITE);
      for (const source of sources) this.#waiting.delete(source);
      const batch = sources.flatMap((source) => source.prepareWrite() ?? []);
      if (batch.length === 0) continue;
      const saved = await this.#save(batch.map(({ write }) => write));
      for (const [index, { write, done }] of batch.entries()) {
        if (saved?.[index] === false) this.#onLeaseLost(write);
        done(saved?.[index] === true);
      }
    }
    this.#running = false;
  }

  /** Rooms retry every second, so only the start and the end of a failure are logged. */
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
