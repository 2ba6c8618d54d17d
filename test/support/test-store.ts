import { MemoryStore } from '../../server/store/memory-store.ts';

/** The in-memory store, made slow or failing at will. It keeps only what survives JSON. */
export class TestStore extends MemoryStore {
  failing = false;
  /** The codes of the rooms in each write. */
  writes: string[][] = [];
  #gate = Promise.resolve();

  /** Holds every write until the returned function is called. */
  hold() {
    let release = () => {};
    this.#gate = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  }

  override async save(rooms) {
    await this.#gate;
    if (this.failing) throw new Error('The disk is full.');
    this.writes.push(rooms.map((room) => room.code));
    await super.save(JSON.parse(JSON.stringify(rooms)));
  }
}
