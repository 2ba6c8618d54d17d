import { randomInt } from 'node:crypto';
import { CLOSE } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import { type Cancel, every } from './clock.ts';
import { drawCode } from './codes.ts';
import { LiveRoom, type Surroundings } from './live-room.ts';
import type { Room } from './room.ts';
import { newRoom } from './step.ts';
import { hashToken, newToken } from './tokens.ts';

const BATCH_MS = 1000;
const SWEEP_MS = 30_000;
/** How long a room outlives its last connection, and how long one that nobody ever joined is kept. */
export const EMPTY_MS = 30 * 60_000;
export const UNUSED_MS = 5 * 60_000;

export interface RoomLimits {
  readonly maxRooms: number;
  readonly maxPerAddress: number;
}

/** Every room of this server, by its code. */
export class Directory {
  readonly #world: Surroundings;
  readonly #limits: RoomLimits;
  readonly #rooms = new Map<string, LiveRoom>();
  /** The address that made each room. A code is here from the moment that it is drawn, which reserves it. */
  readonly #makers = new Map<string, string>();
  #chores: Cancel[] = [];
  #batch: Promise<void> | undefined;

  constructor(world: Surroundings, limits: RoomLimits) {
    this.#world = world;
    this.#limits = limits;
  }

  get all(): readonly LiveRoom[] {
    return [...this.#rooms.values()];
  }

  find(code: string): LiveRoom | undefined {
    return this.#rooms.get(code);
  }

  /** Takes up the rooms that the store holds, with everyone in them away. */
  async open(): Promise<void> {
    const { store, clock } = this.#world;
    for (const room of await store.load()) {
      this.#makers.set(room.code, '');
      this.#host(room).callRoll();
    }
    const batch = (): void => {
      this.#batch ??= this.#saveRealTime().finally(() => {
        this.#batch = undefined;
      });
    };
    this.#chores = [every(clock, BATCH_MS, batch), every(clock, SWEEP_MS, () => this.#sweep())];
  }

  /** A party has no token to wait for: the first person to come is its host. */
  async create(address: string, party = false): Promise<{ code: string; token: string } | Refusal> {
    const { store, clock, games, log } = this.#world;
    const { maxRooms, maxPerAddress } = this.#limits;
    if (this.#makers.size >= maxRooms) return refuse('server-full', { limit: maxRooms });
    const made = [...this.#makers.values()].filter((maker) => maker === address).length;
    if (made >= maxPerAddress) return refuse('too-many-rooms', { limit: maxPerAddress });

    const code = drawCode((drawn) => this.#makers.has(drawn));
    const token = newToken();
    const room = newRoom(code, party ? null : hashToken(token), randomInt(2 ** 48 - 1), { now: clock.now(), games });
    this.#makers.set(code, address);
    try {
      await store.save([room]);
    } catch (error) {
      this.#makers.delete(code);
      log.error({ err: error }, 'A new room could not be saved');
      return refuse('not-saved');
    }
    this.#host(room);
    log.info({ room: code }, 'Room opened');
    return { code, token };
  }

  async close(): Promise<void> {
    for (const cancel of this.#chores) cancel();
    for (const live of this.#rooms.values()) live.close(CLOSE.goingAway);
    await this.#saveRealTime();
  }

  #host(room: Room): LiveRoom {
    const live = new LiveRoom(room, this.#world);
    this.#rooms.set(room.code, live);
    return live;
  }

  /** Ticks and real-time inputs of all rooms are stored in one write. If it fails, the next one covers them. */
  async #saveRealTime(): Promise<void> {
    const rooms = this.all.flatMap((live) => live.unsaved ?? []);
    if (rooms.length === 0) return;
    try {
      await this.#world.store.save(rooms);
      for (const room of rooms) this.#rooms.get(room.code)?.noteStored(room);
    } catch (error) {
      this.#world.log.error({ err: error, rooms: rooms.length }, 'Running matches could not be saved');
    }
  }

  #sweep(): void {
    const { store, clock, log } = this.#world;
    for (const [code, live] of this.#rooms) {
      const { emptySince, joins, invitation } = live.room;
      // The link that a party's terminal shows must still work when the first guest arrives.
      if (joins === 0 && !invitation) continue;
      if (emptySince === null || clock.now() < emptySince + (joins > 0 ? EMPTY_MS : UNUSED_MS)) continue;
      live.close(CLOSE.goingAway);
      this.#rooms.delete(code);
      this.#makers.delete(code);
      log.info({ room: code }, 'Room expired');
      store.remove(code).catch((error) => log.error({ err: error, room: code }, 'A room could not be removed'));
    }
  }
}
