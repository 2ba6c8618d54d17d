import { isEqual } from '../../shared/patch/diff.ts';
import type { LiveMatch, MatchWrite } from '../matches/live-match.ts';
import type { Match } from '../matches/state/match.ts';
import type { BatchWriter, PreparedWrite, WriteSource } from '../store/batch-writer.ts';
import type { CommitQueue } from '../store/commit-queue.ts';
import { encodeDocument, type Snapshot } from '../store/documents.ts';
import type { ProfileEntry } from '../store/profiles/types.ts';
import type { DocumentWrite, Lease, RoomIndex } from '../store/store.ts';
import { documentsOf } from './checkpoint.ts';
import { replayId } from './codes.ts';
import type { CostMeter } from './cost-meter.ts';
import type { Log } from './deps.ts';
import type { Room } from './state/room.ts';
import { listingOf } from './state/room-message.ts';
import { heldMatches } from './tables/secrecy.ts';

/** The state that a room's queue holds: the room, and its tables' matches by number. */
export interface RoomAndMatches {
  readonly room: Room;
  readonly matches: ReadonlyMap<number, LiveMatch>;
  /** What the steps up to this state add to profiles. Some may be stored already. */
  readonly entries: readonly ProfileEntry[];
}

/** What a persister needs of its room. */
export interface PersisterOwner {
  readonly queue: CommitQueue<RoomAndMatches>;
  /** Every match that the queue's states refer to. That includes those whose `stop` waits for the store. */
  readonly matches: ReadonlySet<LiveMatch>;
  readonly costs: CostMeter;
  beforeWrite(): void;
  /** Called before the stored changes are confirmed. */
  onSuccess(): void;
  onFailure(): void;
}

/** A document that the store is known to hold. It is not written again while its `source` keeps its identity. */
interface WrittenDocument {
  readonly source: object;
  readonly snapshot: Snapshot;
}

/**
 * Builds the writes of one room. Each holds whatever has changed in the room, its matches and their replays, so a match's
 * ending and the points that it earns are in one transaction.
 */
export class Persister implements WriteSource {
  readonly lease: Lease;
  readonly #owner: PersisterOwner;
  readonly #writer: BatchWriter;
  readonly #log: Log;
  /** What the store holds. After a failed write that is unknown, since a write can be stored and still report failure. */
  #written: { readonly room: Room; readonly matches: ReadonlyMap<number, Match> } | undefined;
  #documents = new Map<string, WrittenDocument>();
  #index: RoomIndex | undefined;
  /** The ids of the replays that were held at the latest write, which saves hashing them again. */
  #heldIds = new Map<number, string>();
  /** The matches whose ending was in a write that failed. */
  #endingsToUndo: readonly string[] = [];
  readonly #storedEntries = new WeakSet<ProfileEntry>();
  #flushes = 0;
  readonly #awaitingWrite: ((saved: boolean) => void)[] = [];

  /** The first write stores every document whole, which also completes any upgrade from an older format. */
  constructor(lease: Lease, owner: PersisterOwner, writer: BatchWriter, log: Log) {
    this.lease = lease;
    this.#owner = owner;
    this.#writer = writer;
    this.#log = log;
    this.#written = statesOf(owner.queue.latest);
  }

  get isDirty(): boolean {
    const { room, matches } = this.#owner.queue.latest;
    const written = this.#written;
    return (
      room !== written?.room || [...matches].some(([number, { latest }]) => latest !== written.matches.get(number))
    );
  }

  /** Counts a periodic flush, and returns how many there have been since the oldest change that is not stored. */
  countFlush(): number {
    this.#flushes = this.isDirty ? this.#flushes + 1 : 0;
    return this.#flushes;
  }

  unstored(entries: readonly ProfileEntry[]): readonly ProfileEntry[] {
    return entries.length > 0 ? entries.filter((entry) => !this.#storedEntries.has(entry)) : entries;
  }

  requestWrite(): void {
    this.#owner.costs.writeRequested();
    this.#writer.request(this);
  }

  /** Resolves to whether the latest state has been stored. */
  write(): Promise<boolean> {
    this.requestWrite();
    return new Promise((resolve) => this.#awaitingWrite.push(resolve));
  }

  prepareWrite(): PreparedWrite | undefined {
    this.#owner.beforeWrite();
    const awaiting = this.#awaitingWrite.splice(0);
    const bill = this.#owner.costs.openBill();
    let prepared: PreparedWrite | undefined;
    const done = (saved: boolean): void => {
      bill.settle(() => {
        prepared?.done(saved);
        if (!saved) this.#fail();
      });
      for (const resolve of awaiting) resolve(saved);
    };
    try {
      prepared = bill.add(() => this.#encode());
      return { write: prepared.write, done };
    } catch (error) {
      this.#log.error({ err: error, room: this.lease.code }, 'A room could not be made into JSON');
      done(false);
      return undefined;
    }
  }

  #encode(): PreparedWrite {
    const { queue, matches, costs } = this.#owner;
    const { room, matches: kept } = queue.latest;
    const matchWrites = new Map([...matches].map((each) => [each, each.prepareWrite()]));
    const confirmRoom = queue.beginWrite();
    const written = statesOf(queue.latest);
    const flushes = this.#flushes;
    const entries = this.unstored(queue.latest.entries);
    // A match that has been stopped leaves no replay.
    const chunks = [...matchWrites].flatMap(([each, { chunk }]) =>
      chunk && (chunk.ending || [...kept.values()].includes(each)) ? chunk : [],
    );

    const changed: DocumentWrite[] = [];
    const documents = new Map<string, WrittenDocument>();
    const stored = new Map(
      [...kept].map(([number, match]) => [number, (matchWrites.get(match) as MatchWrite).document]),
    );
    for (const { name, source, value, copy } of documentsOf({ room, matches: stored })) {
      const old = this.#documents.get(name);
      const [write, snapshot] =
        old?.source === source ? [undefined, old.snapshot] : encodeDocument(name, value, old?.snapshot, copy);
      if (write) changed.push(write);
      documents.set(name, { source, snapshot });
    }
    for (const { snapshot = '', delta } of changed) costs.stored(snapshot.length + delta.length);
    for (const { changes } of chunks) costs.stored(changes.length);
    this.#heldIds = new Map(
      heldMatches(room).map((number) => [number, this.#heldIds.get(number) ?? replayId(room, number)]),
    );
    const index = { listing: listingOf(room), held: [...this.#heldIds.values()], documents: [...documents.keys()] };

    const { code, fence } = this.lease;
    const newIndex = this.#index && isEqual(this.#index, index) ? undefined : index;
    return {
      write: { code, fence, documents: changed, chunks, index: newIndex, endingsToUndo: this.#endingsToUndo, entries },
      done: (saved) => {
        const ended = chunks.flatMap(({ match: id, ending }) => (ending ? id : []));
        this.#endingsToUndo = saved ? [] : [...new Set([...this.#endingsToUndo, ...ended])];
        if (!saved) return;
        this.#written = written;
        this.#documents = documents;
        this.#index = index;
        for (const entry of entries) this.#storedEntries.add(entry);
        this.#flushes = Math.max(0, this.#flushes - flushes);
        this.#owner.onSuccess();
        // Matches confirm first, so that clients get a match's last moves before they hear that it is over.
        for (const { onStored } of matchWrites.values()) onStored();
        confirmRoom();
      },
    };
  }

  #fail(): void {
    this.#written = undefined;
    this.#documents = new Map();
    this.#index = undefined;
    this.#owner.onFailure();
  }
}

function statesOf({ room, matches }: RoomAndMatches): { room: Room; matches: Map<number, Match> } {
  return { room, matches: new Map([...matches].map(([number, { latest }]) => [number, latest])) };
}
