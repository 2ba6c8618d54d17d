import { decodeDocument } from '../../server/store/documents.ts';
import type { Store } from '../../server/store/store.ts';

/** A store in memory for rooms on a fake clock, which a test can make slow or failing. */
export class TestStore implements Store {
  failing = false;
  /** Stores each write, and then reports that it failed. */
  losingAnswers = false;
  /** Every transaction so far, as its writes. */
  transactions = [];
  /** By room and then by name, as `{ snapshot, delta }`. */
  documents = new Map<string, object>();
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

  async add(room) {
    if (this.documents.has(room.code)) return false;
    await this.save([{ ...room, chunks: [] }]);
    return true;
  }

  async save(writes) {
    await this.#gate;
    if (this.failing) throw new Error('The disk is full.');
    this.transactions.push(writes);
    for (const write of writes) this.#apply(write);
    if (this.losingAnswers) throw new Error('The connection was lost.');
    return writes.map(() => true);
  }

  #apply({ code, index, documents, chunks, endingsToUndo = [] }) {
    const own = this.documents.get(code) ?? {};
    this.documents.set(code, own);
    for (const name of Object.keys(own)) if (index && !index.documents.includes(name)) delete own[name];
    for (const { name, snapshot = own[name].snapshot, delta } of documents) own[name] = { snapshot, delta };
    for (const id of endingsToUndo) {
      this.chunks.set(id, this.chunks.get(id)?.map(({ ending, ...chunk }) => chunk) ?? []);
    }
    for (const chunk of chunks) {
      const earlier = this.chunks.get(chunk.match) ?? [];
      this.chunks.set(chunk.match, [...earlier.filter(({ part }) => part !== chunk.part), chunk]);
    }
  }

  async remove({ code }) {
    this.documents.delete(code);
  }

  async adopt() {
    return [...this.documents].map(([code, documents]) => ({ code, fence: 0, documents }));
  }
}

/** For a server whose tests read no replays or profiles. */
export function databaseOn(store: TestStore) {
  const nothing = async () => {};
  const profiles = { prune: nothing, solvedBy: nothing };
  return { store, leases: store, archive: { prune: nothing }, profiles, close: nothing };
}
