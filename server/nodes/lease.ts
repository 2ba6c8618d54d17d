import type { Cancel } from '../clock.ts';
import type { RoomDeps } from '../rooms/deps.ts';
import type { RoomRegistry } from '../rooms/registry.ts';
import type { Time } from '../rooms/state/room.ts';
import type { Leases } from '../store/store.ts';

/** How long after a node's last sign of life the others may take its rooms. */
const LEASE_MS = 4000;
const RENEW_MS = 1000;
/** It counts from before each renewal was sent, and stops short, so it is in doubt before the database thinks it over. */
const SURE_MS = LEASE_MS - 500;

/** This node's hold on its rooms. Fencing is what keeps them safe; this keeps play from going on where it cannot be saved. */
export class NodeLease {
  /** Since when it has been held without doubt. */
  sureSince: Time | undefined;
  readonly #leases: Leases;
  readonly #registry: RoomRegistry;
  readonly #deps: RoomDeps;
  #url = '';
  #renewing: Promise<void> | undefined;
  #cancelRenewal: Cancel | undefined;
  #cancelDoubt: Cancel | undefined;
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

  announce(url: string): Promise<void> {
    this.#url = url;
    return this.#renew();
  }

  /** The other nodes may then take its rooms at once. */
  async end(): Promise<void> {
    this.#ended = true;
    this.#cancelRenewal?.();
    await this.#renewing;
    this.#cancelDoubt?.();
    await this.#leases.release();
  }

  #renewLater(): void {
    const { clock } = this.#deps;
    if (this.#ended) return;
    this.#cancelRenewal = clock.at(clock.now() + RENEW_MS, () => {
      // One that fails is told of when the doubt comes.
      this.#renewing = this.#renew()
        .catch(() => {})
        .then(() => this.#renewLater());
    });
  }

  async #renew(): Promise<void> {
    const { clock } = this.#deps;
    const sent = clock.now();
    const held = await this.#leases.renew(this.#url, LEASE_MS);
    if (this.sureSince === undefined || held !== this.#registry.size) await this.#compareRooms();
    this.sureSince ??= sent;
    this.#cancelDoubt?.();
    this.#cancelDoubt = clock.at(sent + SURE_MS, this.#doubt);
  }

  readonly #doubt = (): void => {
    this.sureSince = undefined;
    this.#deps.log.warn('This node’s lease is in doubt, so its matches are paused until they can be saved');
    for (const live of this.#registry.all) live.stall();
  };

  async #compareRooms(): Promise<void> {
    // A room that is taken up while the question is on its way would be missing from the answer.
    const before = this.#registry.all;
    const held = new Set(await this.#leases.held());
    for (const { hold } of before) if (!held.has(hold.code)) this.#registry.drop(hold);
    // A room that is held and not here is one whose answer was lost, unless that answer comes before the next look.
    const strays = [...held].filter((code) => !this.#registry.find(code));
    for (const code of strays) if (this.#strays.includes(code)) await this.#leases.release(code);
    this.#strays = strays;
  }
}
