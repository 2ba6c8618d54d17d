import type { Cancel, Time } from '../clock.ts';
import type { RoomDeps } from '../rooms/deps.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import type { Leases } from '../store/store.ts';

/** Other nodes may take a node's rooms this long after its last renewal. */
const LEASE_MS = 4000;
const RENEW_MS = 1000;
/** The node trusts its lease for this long after sending a renewal, so it stops before the database would expire the lease. */
const TRUSTED_MS = LEASE_MS - 500;

/** This node's lease on its rooms. Fencing protects the stored data. The lease pauses play that could not be stored. */
export class NodeLease {
  /** Since when the lease has been held without a gap. It is unset while the lease may have expired. */
  validSince: Time | undefined;
  readonly #leases: Leases;
  readonly #registry: RoomRegistry;
  readonly #deps: RoomDeps;
  #url = '';
  #renewing: Promise<void> | undefined;
  #cancelRenewal: Cancel | undefined;
  #cancelExpiry: Cancel | undefined;
  #strays: string[] = [];
  #ended = false;

  constructor(leases: Leases, registry: RoomRegistry, deps: RoomDeps) {
    this.#leases = leases;
    this.#registry = registry;
    this.#deps = deps;
  }

  async begin(): Promise<void> {
    await this.#renew();
    this.#renewLater();
  }

  publishUrl(url: string): Promise<void> {
    this.#url = url;
    return this.#renew();
  }

  /** The other nodes may then take its rooms at once. */
  async end(): Promise<void> {
    this.#ended = true;
    this.#cancelRenewal?.();
    await this.#renewing;
    this.#cancelExpiry?.();
    await this.#leases.release();
  }

  #renewLater(): void {
    const { clock } = this.#deps;
    if (this.#ended) return;
    this.#cancelRenewal = clock.at(clock.now() + RENEW_MS, () => {
      // A failed renewal is not logged. `#onExpiry` logs it if later ones fail too.
      this.#renewing = this.#renew()
        .catch(() => {})
        .then(() => this.#renewLater());
    });
  }

  async #renew(): Promise<void> {
    const { clock } = this.#deps;
    const sent = clock.now();
    const held = await this.#leases.renew(this.#url, LEASE_MS);
    if (this.validSince === undefined || held !== this.#registry.size) await this.#compareRooms();
    this.validSince ??= sent;
    this.#cancelExpiry?.();
    this.#cancelExpiry = clock.at(sent + TRUSTED_MS, this.#onExpiry);
  }

  readonly #onExpiry = (): void => {
    this.validSince = undefined;
    this.#deps.log.warn('This node’s lease is in doubt, so its matches are paused until they can be saved');
    for (const live of this.#registry.all) live.stall();
  };

  async #compareRooms(): Promise<void> {
    // Listed before the query, because a room that is loaded during the query may be missing from its result.
    const before = this.#registry.all;
    const held = new Set(await this.#leases.held());
    for (const { lease } of before) if (!held.has(lease.code)) this.#registry.drop(lease);
    // A room that this node owns but has not loaded may be a claim whose reply was lost. It is released if it is still so next time.
    const strays = [...held].filter((code) => !this.#registry.find(code));
    for (const code of strays) if (this.#strays.includes(code)) await this.#leases.release(code);
    this.#strays = strays;
  }
}
