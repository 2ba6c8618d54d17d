import { isEqual } from '../../shared/patch/diff.ts';
import type { LiveMatch } from '../matches/live-match.ts';
import type { Match } from '../matches/state/match.ts';
import type { BatchWriter, PreparedWrite, WriteSource } from '../store/batch-writer.ts';
import type { CommitQueue } from '../store/commit-queue.ts';
import { encodeDocument, type Snapshot } from '../store/documents.ts';
import type { DocumentWrite, Lease, RoomIndex } from '../store/store.ts';
import { documentsOf } from './checkpoint.ts';
import type { CostMeter } from './cost-meter.ts';
import type { Log } from './deps.ts';
import { openMatch, type Room } from './state/room.ts';
import { listingOf } from './state/room-message.ts';

/** The state that a room's queue holds: the room, and the match that goes with it. */
export interface RoomAndMatch {
  readonly room: Room;
  readonly match: LiveMatch | undefined;
}

/** What a persister needs of its room. */
export interface PersisterOwner {
  readonly queue: CommitQueue<RoomAndMatch>;
  /** Every match that the queue's states refer to. There are several while a `stop` or a `start` waits for the store. */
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
 * Builds the writes of one room. Each holds whatever has changed in the room, its match and the replay, so a match's
 * ending and the points that it earns are in one transaction.
 */
export class Persister implements WriteSource {
  readonly lease: Lease;
  readonly #owner: PersisterOwner;
  readonly #writer: BatchWriter;
  readonly #log: Log;
  /** What the store holds. After a failed write that is unknown, since a write can be stored and still report failure. */
  #written: { readonly room: Room; readonly match: Match | undefined } | undefined;
  #documents = new Map<string, WrittenDocument>();
  #index: RoomIndex | undefined;
  /** The matches whose ending was in a write that failed. */
  #endingsToUndo: readonly string[] = [];
  #flushes = 0;
  readonly #awaitingWrite: ((saved: boolean) => void)[] = [];

  /** The first write stores every document whole, which also completes any upgrade from an older format. */
  constructor(lease: Lease, owner: PersisterOwner, writer: BatchWriter, log: Log) {
    const { room, match } = owner.queue.latest;
    this.lease = lease;
    this.#owner = owner;
    this.#writer = writer;
    this.#log = log;
    this.#written = { room, match: match?.latest };
  }

  get isDirty(): boolean {
    const { room, match } = this.#owner.queue.latest;
    return room !== this.#written?.room || match?.latest !== this.#written.match;
  }

  /** Counts a periodic flush, and returns how many there have been since the oldest change that is not stored. */
  countFlush(): number {
    this.#flushes = this.isDirty ? this.#flushes + 1 : 0;
    return this.#flushes;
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
    const { room, match } = queue.latest;
    const matchWrites = new Map([...matches].map((each) => [each, each.prepareWrite()]));
    const confirmRoom = queue.beginWrite();
    const written = { room, match: match?.latest };
    const flushes = this.#flushes;
    // A match that has been stopped leaves no replay.
    const chunks = [...matchWrites].flatMap(([each, { chunk }]) =>
      chunk && (each === match || chunk.ending) ? chunk : [],
    );

    const changed: DocumentWrite[] = [];
    const documents = new Map<string, WrittenDocument>();
    for (const { name, source, value, copy } of documentsOf({
      room,
      match: match && matchWrites.get(match)?.document,
    })) {
      const old = this.#documents.get(name);
      const [write, snapshot] =
        old?.source === source ? [undefined, old.snapshot] : encodeDocument(name, value, old?.snapshot, copy);
      if (write) changed.push(write);
      documents.set(name, { source, snapshot });
    }
    for (const { snapshot = '', delta } of changed) costs.stored(snapshot.length + delta.length);
    for (const { changes } of chunks) costs.stored(changes.length);
    const recording = match && openMatch(room) ? match.info.id : null;
    const index = { listing: listingOf(room), recording, documents: [...documents.keys()] };

    const { code, fence } = this.lease;
    const newIndex = this.#index && isEqual(this.#index, index) ? undefined : index;
    return {
      write: { code, fence, documents: changed, chunks, index: newIndex, endingsToUndo: this.#endingsToUndo },
      done: (saved) => {
        const ended = chunks.flatMap(({ match: id, ending }) => (ending ? id : []));
        this.#endingsToUndo = saved ? [] : [...new Set([...this.#endingsToUndo, ...ended])];
        if (!saved) return;
        this.#written = written;
        this.#documents = documents;
        this.#index = index;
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
