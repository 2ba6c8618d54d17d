import { randomInt } from 'node:crypto';
import { CLOSE } from '../../shared/protocol.ts';
import { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { type Cancel, every } from '../clock.ts';
import { NOTHING_REELED } from '../replays/recorder.ts';
import { ROOMS_PER_WRITE, Writer } from '../store/batch-writer.ts';
import type { Lease, StoredRoom } from '../store/store.ts';
import { hashToken, newToken } from '../tokens.ts';
import { type Checkpoint, parseCheckpoint } from './checkpoint.ts';
import { drawCode } from './codes.ts';
import type { RoomDeps } from './deps.ts';
import { LiveRoom } from './live-room.ts';
import { Persister } from './persister.ts';
import { hasExpired, tonightsParty } from './state/lifetime.ts';
import { listingOf } from './state/listing.ts';
import { newRoom } from './state/step.ts';

/** This leaves the write itself a tenth of a second, so that a crash costs a second of play at most. */
const BATCH_MS = 900;
/** A store that has not answered for this many batches is taken to have failed. */
const HUNG_AFTER = 3;
/** Other nodes may have the codes that are drawn. If this many in a row are taken, nearly all are. */
const CODE_DRAWS = 20;
const SWEEP_MS = 30_000;

export interface RoomLimits {
  readonly maxRooms: number;
  readonly maxPerAddress: number;
  /** Whether another room would make the running ones late. */
  isBusy?(): boolean;
}

/** Every room of this server, by its code. */
export class RoomRegistry {
  readonly #deps: RoomDeps;
  readonly #limits: RoomLimits;
  readonly #writer: Writer;
  readonly #rooms = new Map<string, LiveRoom>();
  /** The address that made each room. A code is here from the moment that it is drawn, which reserves it. */
  readonly #makers = new Map<string, string>();
  #party: string | undefined;
  #chores: Cancel[] = [];
  #batch: Promise<unknown> | undefined;
  #closed = false;

  constructor(deps: RoomDeps, limits: RoomLimits) {
    this.#deps = deps;
    this.#limits = limits;
    this.#writer = new Writer(deps, (hold) => this.drop(hold));
  }

  get all(): readonly LiveRoom[] {
    return [...this.#rooms.values()];
  }

  find(code: string): LiveRoom | undefined {
    return this.#rooms.get(code);
  }

  get size(): number {
    return this.#rooms.size;
  }

  /** Why there is no space for another room, if there is none. */
  whyFull(): Refusal | undefined {
    const { maxRooms, isBusy } = this.#limits;
    if (this.#makers.size >= maxRooms) return refuse('server-full', { limit: maxRooms });
    return this.#closed || isBusy?.() ? refuse('server-busy') : undefined;
  }

  open(): void {
    const { clock } = this.#deps;
    let overdue = 0;
    const batch = (): void => {
      overdue = this.#batch ? overdue + 1 : 0;
      if (overdue === HUNG_AFTER) for (const live of this.all) live.stall();
      this.#batch ??= this.#flush().finally(() => {
        this.#batch = undefined;
      });
    };
    this.#chores = [every(clock, BATCH_MS, batch), every(clock, SWEEP_MS, () => this.#sweep())];
  }

  /** A party has no token to wait for: the first person to come is its host. */
  async create(address: string, party = false, draws = CODE_DRAWS): Promise<{ code: string; token: string } | Refusal> {
    const { store, clock, games, log } = this.#deps;
    const { maxPerAddress } = this.#limits;
    const full = this.whyFull();
    if (full) return full;
    const made = [...this.#makers.values()].filter((maker) => maker === address).length;
    if (made >= maxPerAddress) return refuse('too-many-rooms', { limit: maxPerAddress });

    const code = drawCode((drawn) => this.#makers.has(drawn));
    const token = newToken();
    const secrets = { hostTokenHash: party ? null : hashToken(token), seed: randomInt(2 ** 48 - 1), salt: newToken() };
    const room = newRoom({ code, ...secrets }, { now: clock.now(), games });
    const checkpoint: Checkpoint = { room, reeled: NOTHING_REELED };
    this.#makers.set(code, address);
    const entry = { code, checkpoint: JSON.stringify(checkpoint), listing: listingOf(room), openedAt: room.openedAt };
    const added = await store.add(entry).catch((error) => {
      log.error(`A new room could not be saved: ${error.message}`);
      return refuse('not-saved');
    });
    if (added !== true) {
      this.#makers.delete(code);
      return added || (draws > 1 ? this.create(address, party, draws - 1) : refuse('server-busy'));
    }
    this.#host(checkpoint, 0);
    log.info({ room: code }, 'Room opened');
    return { code, token };
  }

  /** The code of tonight's party, which a restart does not change: the big screen and the phones still have it. */
  async openParty(): Promise<string | Refusal> {
    const rooms = this.all.map(({ room }) => room);
    const party = tonightsParty(rooms, this.#deps.clock.now()) ?? (await this.create('party', true));
    if (party instanceof Refusal) return party;
    this.#party = party.code;
    return party.code;
  }

  /** Says whether all was saved. */
  close(): Promise<boolean> {
    this.#closed = true;
    for (const cancel of this.#chores) cancel();
    for (const live of this.#rooms.values()) live.close(CLOSE.goingAway);
    return Promise.all(this.all.map((live) => live.flush())).then((saved) => !saved.includes(false));
  }

  /** Hosts a room that has come out of the store, in place of any older copy. One that cannot be read is logged. */
  takeUp(stored: StoredRoom): LiveRoom | undefined {
    const { clock, games, log } = this.#deps;
    const { code, fence } = stored;
    const here = this.#rooms.get(code);
    if (here && here.hold.fence > fence) return here;
    try {
      const live = this.#host(parseCheckpoint(stored, { now: clock.now(), games }), fence);
      this.#makers.set(code, this.#makers.get(code) ?? '');
      live.updatePresence();
      return live;
    } catch (error) {
      log.error(`Room ${code} cannot be read, and is left in the database as it is. ${(error as Error).message}`);
      return undefined;
    }
  }

  /** Lets go of a room and its clients, unless it has been taken up again since that hold. */
  drop({ code, fence }: Lease): void {
    const live = this.#rooms.get(code);
    if (live?.hold.fence !== fence) return;
    live.close(CLOSE.goingAway);
    this.#rooms.delete(code);
    this.#makers.delete(code);
  }

  #host(checkpoint: Checkpoint, fence: number): LiveRoom {
    const { code } = checkpoint.room;
    const live = new LiveRoom(new Persister(checkpoint, fence, this.#deps, this.#writer), this.#deps);
    if (this.#closed) live.close(CLOSE.goingAway);
    this.#rooms.get(code)?.close(CLOSE.goingAway);
    this.#rooms.set(code, live);
    return live;
  }

  /** Stores the ticks and real-time inputs of all rooms. */
  async #flush(): Promise<void> {
    const unsaved = this.all.filter((live) => live.unsaved);
    while (unsaved.length > 0) await Promise.all(unsaved.splice(0, ROOMS_PER_WRITE).map((live) => live.flush()));
  }

  #sweep(): void {
    const { store, clock, log } = this.#deps;
    for (const [code, live] of this.#rooms) {
      // The link that a party's terminal shows must work for as long as it is shown.
      if (code === this.#party || !hasExpired(live.room, clock.now())) continue;
      this.drop(live.hold);
      log.info({ room: code }, 'Room expired');
      store.remove(live.hold).catch((error) => log.error(`Room ${code} could not be removed: ${error.message}`));
    }
  }
}
