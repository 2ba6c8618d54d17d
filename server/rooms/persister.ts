import { NOTHING_REELED, Reel } from '../replays/recorder.ts';
import type { Writer } from '../store/batch-writer.ts';
import type { Lease } from '../store/store.ts';
import type { Scene } from '../sync/view-cache.ts';
import { type Checkpoint, driftFrom } from './checkpoint.ts';
import type { RoomDeps } from './deps.ts';
import type { Take } from './footage.ts';
import { listingOf } from './state/listing.ts';
import { openMatch, type Room } from './state/room.ts';

/** A next room, with what it would add to the replay. */
export interface Draft {
  readonly room: Room;
  readonly scene: Scene | undefined;
  readonly reel: Reel | undefined;
  readonly take: Take | undefined;
}

/** Keeps one room and its replay in the store, always in one write, so that neither gets ahead of the other. */
export class Persister {
  readonly hold: Lease;
  readonly #deps: RoomDeps;
  readonly #writer: Writer;
  #room: Room;
  #stored: Room;
  /** The checkpoint that the store is known to have. */
  #base: Checkpoint | undefined;
  #unended: string | undefined;
  /** Of the match that is open. */
  #reel: Reel | undefined;
  #writing: Promise<boolean> | undefined;

  constructor({ room, reeled }: Checkpoint, fence: number, deps: RoomDeps, writer: Writer) {
    this.hold = { code: room.code, fence };
    this.#deps = deps;
    this.#writer = writer;
    this.#room = room;
    this.#stored = room;
    this.#reel = openMatch(room) && new Reel(room, reeled);
  }

  get room(): Room {
    return this.#room;
  }

  get unsaved(): boolean {
    return this.#room !== this.#stored;
  }

  /** With no scene, nothing is recorded. */
  draft(room: Room, scene: Scene | undefined): Draft {
    const begun = room.matches !== this.#room.matches;
    const reel = room.match ? (begun ? new Reel(room, NOTHING_REELED) : this.#reel) : undefined;
    return { room, scene, reel, take: room.match && scene ? reel?.take(room, room.match, scene) : undefined };
  }

  /** Adopts the room now, and leaves it for `flush` to store. */
  note({ room, reel, take }: Draft): void {
    this.#room = room;
    if (take) reel?.add(take);
  }

  /** Adopts the room once it is stored, and says whether it was. */
  async commit(draft: Draft): Promise<boolean> {
    while (this.#writing) await this.#writing;
    return this.#write(draft, () => {
      this.#room = draft.room;
      this.#reel = openMatch(draft.room) && draft.reel;
    });
  }

  /** Says whether all that was noted until now is stored. */
  async flush(): Promise<boolean> {
    while (this.#writing) await this.#writing;
    return !this.unsaved || this.#write(this.draft(this.#room, undefined));
  }

  #write(draft: Draft, adopt?: () => void): Promise<boolean> {
    this.#writing = this.#send(draft, adopt !== undefined)
      .catch((error) => {
        this.#deps.log.error({ err: error, room: this.hold.code }, 'A room could not be made into JSON');
        return false;
      })
      .then((saved) => {
        this.#writing = undefined;
        if (saved) adopt?.();
        return saved;
      });
    return this.#writing;
  }

  async #send({ room, reel, take }: Draft, whole: boolean): Promise<boolean> {
    const { clock, games } = this.#deps;
    const cutting = room.match ? reel?.cut(room, room.match, take, { now: clock.now(), games }) : undefined;
    const latest = { room, reeled: cutting?.reeled ?? NOTHING_REELED };
    const base = whole ? undefined : this.#base;
    const saved = await this.#writer.write({
      code: this.hold.code,
      fence: this.hold.fence,
      checkpoint: base ? null : JSON.stringify(latest),
      drift: base ? driftFrom(base, latest) : null,
      listing: listingOf(room),
      match: reel?.id ?? null,
      footage: cutting?.footage,
      unended: this.#unended,
    });
    // A write that seems to have failed may not have, so the next one assumes nothing and undoes any ending.
    this.#base = saved ? (base ?? latest) : undefined;
    if (!saved) {
      if (cutting?.footage?.ending) this.#unended = reel?.id;
      return false;
    }
    this.#unended = undefined;
    this.#stored = room;
    cutting?.stored();
    return true;
  }
}
