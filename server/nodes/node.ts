import type { ListedRoom } from '../../shared/protocol.ts';
import { refuse } from '../../shared/refusals.ts';
import { type Cancel, every } from '../clock.ts';
import type { RoomDeps } from '../rooms/deps.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import type { Leases, StoredRoom } from '../store/store.ts';
import { type Finder, type Located, MOST_LISTED } from './finder.ts';
import { NodeLease } from './lease.ts';

/** Orphaned rooms are adopted this often, because a room must be loaded on some node in order to expire. */
const ADOPT_MS = 30_000;
const ADOPT_MOST = 500;

/**
 * One node among several. A room is claimed by the node that gets its first socket, so a proxy that sends all of a room's
 * sockets the same way leaves nothing to relay.
 */
export class Node implements Finder {
  readonly #leases: Leases;
  readonly #registry: RoomRegistry;
  readonly #deps: RoomDeps;
  readonly #lease: NodeLease;
  /** The rooms that have had a socket here. Another node can take those only when this node's lease has expired. */
  readonly #claimed = new WeakSet<LiveRoom>();
  readonly #claiming = new Map<string, Promise<Located>>();
  readonly #unreadable = new Set<string>();
  #stopAdopting: Cancel | undefined;

  constructor(leases: Leases, registry: RoomRegistry, deps: RoomDeps) {
    this.#leases = leases;
    this.#registry = registry;
    this.#deps = deps;
    this.#lease = new NodeLease(leases, registry, deps);
  }

  async open(): Promise<void> {
    await this.#lease.begin();
    this.#stopAdopting = every(this.#deps.clock, ADOPT_MS, () => void this.#adopt().catch(() => {}));
  }

  publishUrl(url: string): Promise<void> {
    return this.#lease.publishUrl(url);
  }

  isReady(): boolean {
    return this.#lease.validSince !== undefined;
  }

  async has(code: string): Promise<boolean> {
    return this.#registry.find(code) !== undefined || (await this.#leases.find(code)) !== undefined;
  }

  async locate(code: string): Promise<Located> {
    const here = this.#registry.find(code);
    if (here && this.#claimed.has(here)) return here;
    const claiming = this.#claiming.get(code) ?? this.#claim(code).finally(() => this.#claiming.delete(code));
    this.#claiming.set(code, claiming);
    return claiming;
  }

  listed(): Promise<ListedRoom[]> {
    return this.#leases.listed(MOST_LISTED);
  }

  async close(): Promise<void> {
    this.#stopAdopting?.();
    await Promise.allSettled(this.#claiming.values());
    await this.#lease.end();
  }

  /** A full node still takes a room whose node has died, since its limits are for new rooms. */
  async #claim(code: string): Promise<Located> {
    const hasSpace = this.#registry.whyFull() === undefined;
    const stored = this.#unreadable.has(code) ? undefined : await this.#leases.claim(code, hasSpace);
    if (!stored) {
      const owner = await this.#leases.find(code);
      return owner && (owner.url ? new URL(owner.url) : refuse('room-moving'));
    }
    const live = await this.#load(stored);
    if (live) this.#claimed.add(live);
    return live ?? refuse('not-loaded');
  }

  async #adopt(): Promise<void> {
    // After a database outage every lease has expired, so this gives the other nodes time to renew theirs.
    const settled = (this.#lease.validSince ?? Infinity) + ADOPT_MS / 2 < this.#deps.clock.now();
    if (!settled || this.#registry.whyFull()) return;
    for (const stored of await this.#leases.adopt(ADOPT_MOST, [...this.#unreadable])) await this.#load(stored);
  }

  /** In a rolling upgrade, a room that is too new for this node is left for one that can read it. */
  async #load(stored: StoredRoom): Promise<LiveRoom | undefined> {
    const live = this.#registry.load(stored);
    if (live) return live;
    this.#unreadable.add(stored.code);
    await this.#leases.release(stored.code);
    return undefined;
  }
}
