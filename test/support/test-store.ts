import type { Store } from '../../server/store/store.ts';
import { applyPatch } from '../../shared/patch/patch.ts';

/** A store in memory for rooms on a fake clock, made slow or failing at will. */
export class TestStore implements Store {
  failing = false;
  /** The codes of the rooms in each write. */
  writes: string[][] = [];
  checkpoints = new Map<string, string>();
  drifts = new Map<string, string | null>();
  /** The parts of each match's replay. */
  footage = new Map<string, object[]>();
  #gate = Promise.resolve();

  get rooms() {
    return [...this.checkpoints].map(
      ([code, text]) => applyPatch(JSON.parse(text), JSON.parse(this.drifts.get(code) ?? '{}')).room,
    );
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
    const { checkpoints, drifts, footage } = this;
    return Object.assign(new TestStore(), structuredClone({ checkpoints, drifts, footage }));
  }

  async add({ code, checkpoint }) {
    if (this.checkpoints.has(code)) return false;
    await this.save([{ code, checkpoint }]);
    return true;
  }

  async save(writes) {
    await this.#gate;
    if (this.failing) throw new Error('The disk is full.');
    this.writes.push(writes.map(({ code }) => code));
    for (const { code, checkpoint, drift, footage } of writes) {
      if (checkpoint) this.checkpoints.set(code, checkpoint);
      this.drifts.set(code, drift);
      if (footage) this.footage.set(footage.match, [...(this.footage.get(footage.match) ?? []), footage]);
    }
    return writes.map(() => true);
  }

  async remove({ code }) {
    this.checkpoints.delete(code);
  }

  async adopt() {
    return [...this.checkpoints].map(([code, checkpoint]) => ({
      code,
      fence: 0,
      checkpoint,
      drift: this.drifts.get(code),
    }));
  }
}

/** For a server whose tests read no replays. */
export function databaseOn(store: TestStore) {
  return { store, leases: store, archive: { prune: async () => {} }, close: async () => {} };
}
