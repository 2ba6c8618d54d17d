import { randomInt } from 'node:crypto';
import type { Profile } from '../../shared/profile.ts';
import { CLOSE } from '../../shared/protocol.ts';
import { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { type Cancel, every } from '../clock.ts';
import { MissingGame } from '../game-catalogue.ts';
import { BatchWriter, ROOMS_PER_WRITE } from '../store/batch-writer.ts';
import { encodeDocument } from '../store/documents.ts';
import type { Lease, StoredRoom } from '../store/store.ts';
import { hashToken, newToken } from '../tokens.ts';
import { type Checkpoint, documentsOf, loadCheckpoint } from './checkpoint.ts';
import { drawCode } from './codes.ts';
import type { RoomDeps } from './deps.ts';
import { LiveRoom } from './live-room.ts';
import { hasExpired, tonightsParty } from './state/lifetime.ts';
import { recallSolved } from './state/recall.ts';
import { listingOf } from './state/room-message.ts';
import { newRoom, type RoomSetup } from './state/step.ts';

/** How often real-time play and presence are stored. With 100 ms for the write, a crash loses at most a second. */
const FLUSH_MS = 900;
/** A drawn code may be in use on another node. If this many in a row are, nearly all codes must be. */
const CODE_DRAWS = 20;
const SWEEP_MS = 30_000;
const CLASS_SETTINGS = { hostPlays: false, keepHost: true, chat: false, friendlyNames: true };

export interface RoomLimits {
  /** Strangers may see the list of rooms, so not even a party is listed until its host says so. */
  readonly startsUnlisted?: boolean;
  readonly maxRooms: number;
  readonly maxPerAddress: number;
  /** Whether another room would make the running ones late. */
  isBusy?(): boolean;
}

/** These are drawn at random, unless a test needs the same room each time. */
type Drawn = 'code' | 'seed' | 'salt';

type RoomKind = Partial<Pick<RoomSetup, 'hostTokenHash' | 'isParty' | 'isClass' | 'settings' | Drawn>> & {
  /** The levels that its maker has solved before. */
  readonly solved?: Profile['solved'];
};

/** Every room of this server, by its code. */
export class RoomRegistry {
  readonly #deps: RoomDeps;
  readonly #limits: RoomLimits;
  readonly #writer: BatchWriter;
  readonly #rooms = new Map<string, LiveRoom>();
  /** The address that created each room. A code is entered as soon as it is drawn, which reserves it. */
  readonly #creators = new Map<string, string>();
  #party: string | undefined;
  #timers: Cancel[] = [];
  #flushing = false;
  #closed = false;

  constructor(deps: RoomDeps, limits: RoomLimits) {
    this.#deps = deps;
    this.#limits = limits;
    this.#writer = new BatchWriter(deps, (lease) => this.drop(lease));
  }

  get all(): readonly LiveRoom[] {
    return [...this.#rooms.values()];
  }

  /** The room of `lantern party`. */
  get party(): LiveRoom | undefined {
    return this.find(this.#party ?? '');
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
    if (this.#creators.size >= maxRooms) return refuse('server-full', { limit: maxRooms });
    return this.#closed || isBusy?.() ? refuse('server-busy') : undefined;
  }

  open(): void {
    const { clock } = this.#deps;
    this.#timers = [every(clock, FLUSH_MS, () => void this.#flush()), every(clock, SWEEP_MS, () => this.#sweep())];
  }

  /** Whoever joins with the token is the host, unless `kind` has its own `hostTokenHash`. */
  async create(
    address: string,
    kind: RoomKind = {},
    draws = CODE_DRAWS,
  ): Promise<{ code: string; token: string } | Refusal> {
    const { store, clock, games, log } = this.#deps;
    const { maxPerAddress } = this.#limits;
    const full = this.whyFull();
    if (full) return full;
    const made = [...this.#creators.values()].filter((creator) => creator === address).length;
    if (made >= maxPerAddress) return refuse('too-many-rooms', { limit: maxPerAddress });

    const code = kind.code ?? drawCode((drawn) => this.#creators.has(drawn));
    const token = newToken();
    const secrets = { hostTokenHash: hashToken(token), seed: randomInt(2 ** 48 - 1), salt: newToken() };
    const settings = { ...kind.settings, ...(this.#limits.startsUnlisted && { listed: false }) };
    const setup = { code, openedAt: clock.date(), ...secrets, ...kind, settings };
    const room = recallSolved(newRoom(setup, { now: clock.now(), games }), kind.solved ?? {}, games);
    this.#creators.set(code, address);
    const documents = documentsOf({ room, matches: new Map() }).map(
      ({ name, value }) => encodeDocument(name, value)[0],
    );
    const entry = { code, documents, listing: listingOf(room) };
    const added = await store.add(entry).catch((error) => {
      log.error(`A new room could not be saved: ${error.message}`);
      return refuse('not-saved');
    });
    if (added !== true) {
      this.#creators.delete(code);
      return added || (draws > 1 ? this.create(address, kind, draws - 1) : refuse('server-busy'));
    }
    this.#run({ room, matches: new Map() }, 0);
    log.info({ room: code }, 'Room opened');
    return { code, token };
  }

  /** Returns the code of tonight's party, or of a new one. After a restart the big screen and the phones still have the old code. */
  openParty(afresh = false): Promise<string | Refusal> {
    return this.#openTonights({ hostTokenHash: null }, afresh);
  }

  /** Likewise for a class, whose host is whoever joins with the token. Only a hash is stored, so each start has a new token. */
  async openClass(afresh = false): Promise<{ code: string; token: string } | Refusal> {
    const token = newToken();
    const tokenHash = hashToken(token);
    const code = await this.#openTonights({ isParty: true, isClass: true, settings: CLASS_SETTINGS }, afresh);
    if (code instanceof Refusal) return code;
    const refusal = await new Promise<Refusal | undefined>((resolve) => {
      if (this.party) this.party.submit({ type: 'host-invited', tokenHash }, resolve);
      else resolve(refuse('room-moving'));
    });
    return refusal ?? { code, token };
  }

  /** A class and a plain party never take each other's place, so a forgotten flag loses neither. */
  async #openTonights(kind: RoomKind, afresh: boolean): Promise<string | Refusal> {
    const parties = this.all.filter(({ room }) => room.isParty && room.isClass === kind.isClass);
    const rooms = afresh ? [] : parties.map(({ room }) => room);
    const party = tonightsParty(rooms, this.#deps.clock.date()) ?? (await this.create('party', kind));
    if (party instanceof Refusal) return party;
    this.#party = party.code;
    for (const live of parties) if (live.room.code !== party.code) live.submit({ type: 'party-replaced' });
    return party.code;
  }

  /** Closes every room, and resolves to whether all were saved. */
  close(): Promise<boolean> {
    this.#closed = true;
    for (const cancel of this.#timers) cancel();
    for (const live of this.#rooms.values()) live.close(CLOSE.goingAway);
    return Promise.all(this.all.map((live) => live.flush())).then((saved) => !saved.includes(false));
  }

  /** Runs a stored room, in place of any older copy. One that cannot be read is logged and left in the store. */
  load(stored: StoredRoom): LiveRoom | undefined {
    const { clock, games, log } = this.#deps;
    const { code, fence } = stored;
    const here = this.#rooms.get(code);
    if (here && here.lease.fence > fence) return here;
    try {
      const live = this.#run(loadCheckpoint(stored, { now: clock.now(), games }), fence);
      this.#creators.set(code, this.#creators.get(code) ?? '');
      return live;
    } catch (error) {
      const { message } = error as Error;
      if (error instanceof MissingGame) log.warn(`Room ${code} is kept, but not opened. ${message} --game adds it.`);
      else log.error(`Room ${code} cannot be read, and is left in the database as it is. ${message}`);
      return undefined;
    }
  }

  /** Closes a room and forgets it, unless it has since been loaded again under a newer lease. */
  drop({ code, fence }: Lease): void {
    const live = this.#rooms.get(code);
    if (live?.lease.fence !== fence) return;
    live.close(CLOSE.goingAway);
    this.#rooms.delete(code);
    this.#creators.delete(code);
  }

  #run(checkpoint: Checkpoint, fence: number): LiveRoom {
    const { code } = checkpoint.room;
    const live = new LiveRoom(checkpoint, { code, fence }, this.#writer, this.#deps);
    if (this.#closed) live.close(CLOSE.goingAway);
    this.#rooms.get(code)?.close(CLOSE.goingAway);
    this.#rooms.set(code, live);
    return live;
  }

  /** Stores the changes that were sent without waiting for a write. It goes a batch at a time, so other writes can come between. */
  async #flush(): Promise<void> {
    for (const live of this.#rooms.values()) live.checkStoreLag();
    if (this.#flushing) return;
    this.#flushing = true;
    const dirty = this.all.filter((live) => live.isDirty);
    while (dirty.length > 0) await Promise.all(dirty.splice(0, ROOMS_PER_WRITE).map((live) => live.flush()));
    this.#flushing = false;
  }

  #sweep(): void {
    const { store, clock, log } = this.#deps;
    this.party?.submit({ type: 'party-goes-on', date: clock.date() });
    for (const [code, live] of this.#rooms) {
      // A party never expires, since its link is on show in the terminal.
      if (code === this.#party || !hasExpired(live.room, clock.now())) continue;
      this.drop(live.lease);
      log.info({ room: code }, 'Room expired');
      store
        .remove(live.lease, live.lastEntries())
        .catch((error) => log.error(`Room ${code} could not be removed: ${error.message}`));
    }
  }
}
