import type { Lease, NewRoom, Store, StoredDocument, StoredRoom, Write } from '../../../server/store/store.ts';

/** Keeps rooms as the database does, as the text of snapshots and deltas. It keeps no replays. */
export class MemoryStore implements Store {
  /** By room, and then by name. */
  documents = new Map<string, Record<string, StoredDocument>>();

  /** What a crash at this moment would leave. */
  copy(): MemoryStore {
    return Object.assign(new MemoryStore(), { documents: structuredClone(this.documents) });
  }

  async add(room: NewRoom): Promise<boolean> {
    if (this.documents.has(room.code)) return false;
    await this.save([{ ...room, fence: 0, chunks: [] }]);
    return true;
  }

  async save(writes: readonly Write[]): Promise<boolean[]> {
    for (const write of writes) this.apply(write);
    return writes.map(() => true);
  }

  async remove({ code }: Lease): Promise<void> {
    this.documents.delete(code);
  }

  async adopt(): Promise<StoredRoom[]> {
    const checkpoint = { snapshot: '', delta: null };
    return [...this.documents].map(([code, documents]) => ({ code, fence: 0, documents, checkpoint }));
  }

  protected apply({ code, index, documents }: Write): void {
    const own = this.documents.get(code) ?? {};
    this.documents.set(code, own);
    for (const name of Object.keys(own)) if (index && !index.documents.includes(name)) delete own[name];
    for (const { name, snapshot = own[name]?.snapshot ?? '', delta } of documents) own[name] = { snapshot, delta };
  }
}
