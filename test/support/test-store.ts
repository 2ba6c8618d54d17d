import { MemoryStore } from '../../library/testing/room/memory-store.ts';
import { decodeDocument } from '../../server/store/documents.ts';

/** A store in memory for rooms on a fake clock, which a test can make slow or failing. */
export class TestStore extends MemoryStore {
  failing = false;
  /** Stores each write, and then reports that it failed. */
  losingAnswers = false;
  /** Every transaction so far, as its writes. */
  transactions = [];
  /** The chunks of each match's replay. */
  chunks = new Map<string, object[]>();
  #gate = Promise.resolve();

  /** The value of one of a room's documents. */
  read(code: string, name: string) {
    return decodeDocument(this.documents.get(code)[name]);
  }

  get rooms() {
    return [...this.documents.keys()].map((code) => ({
      ...this.read(code, 'room'),
      choice: this.read(code, 'choice'),
      earlierChoices: this.read(code, 'earlier choices'),
      memories: this.read(code, 'memories'),
    }));
  }

  /** The stored match of the first room. */
  get match() {
    const [{ code, matches }] = this.rooms;
    return this.read(code, `match ${matches}`).match;
  }

  /** Holds every write until the returned function is called. */
  hold() {
    let release = () => {};
    this.#gate = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  }

  /** What a crash at this moment would leave. */
  copy() {
    const { documents, chunks } = this;
    return Object.assign(new TestStore(), structuredClone({ documents, chunks }));
  }

  async save(writes) {
    await this.#gate;
    if (this.failing) throw new Error('The disk is full.');
    this.transactions.push(writes);
    for (const write of writes) {
      this.apply(write);
      this.#keepChunks(write);
    }
    if (this.losingAnswers) throw new Error('The connection was lost.');
    return writes.map(() => true);
  }

  #keepChunks({ chunks, endingsToUndo = [] }) {
    for (const id of endingsToUndo) {
      this.chunks.set(id, this.chunks.get(id)?.map(({ ending, ...chunk }) => chunk) ?? []);
    }
    for (const chunk of chunks) {
      const earlier = this.chunks.get(chunk.match) ?? [];
      this.chunks.set(chunk.match, [...earlier.filter(({ part }) => part !== chunk.part), chunk]);
    }
  }
}

/** For a server whose tests read no replays or profiles. */
export function databaseOn(store: TestStore) {
  const nothing = async () => {};
  const profiles = { prune: nothing, solvedBy: nothing };
  return { store, leases: store, archive: { prune: nothing }, profiles, close: nothing };
}
