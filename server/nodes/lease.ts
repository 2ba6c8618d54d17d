import type { Cancel } from '../rooms/clock.ts';
import type { Directory } from '../rooms/directory.ts';
import type { Time } from '../rooms/room.ts';
import type { Surroundings } from '../rooms/surroundings.ts';
import type { Leases } from '../store/store.ts';

/** How long after a node's last sign of life the others may take its rooms. */
const LEASE_MS = 4000;
const RENEW_MS = 1000;
/** It counts from before each renewal was sent, and stops short, so it is in doubt before the database thinks it over. */
const SURE_MS = LEASE_MS - 500;

/** This node's hold on its rooms. Fencing is what keeps them safe; this keeps play from going on where it cannot be saved. */
export class Lease {
  /** Since when it has been held without doubt. */
  sureSince: Time | undefined;
  readonly #leases: Leases;
  readonly #directory: Directory;
  readonly #world: Surroundings;
  #url = '';
  #renewing: Promise<void> | undefined;
  #cancelRenewal: Cancel | undefined;
  #cancelDoubt: Cancel | undefined;
  #strays: string[] = [];
  #ended = false;

  constructor(leases: Leases, directory: Directory, world: Surroundings) {
    this.#leases = leases;
    this.#directory = directory;
    this.#world = world;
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
    const { clock } = this.#world;
    if (this.#ended) return;
    this.#cancelRenewal = clock.at(clock.now() + RENEW_MS, () => {
      // One that fails is told of when the doubt comes.
      this.#renewing = this.#renew()
        .catch(() => {})
        .then(() => this.#renewLater());
    });
  }

  async #renew(): Promise<void> {
    const { clock } = this.#world;
    const sent = clock.now();
    const held = await this.#leases.renew(this.#url, LEASE_MS);
    if (this.sureSince === undefined || held !== this.#directory.size) await this.#compareRooms();
    this.sureSince ??= sent;
    this.#cancelDoubt?.();
    this.#cancelDoubt = clock.at(sent + SURE_MS, this.#doubt);
  }

  readonly #doubt = (): void => {
    this.sureSince = undefined;
    this.#world.log.warn('This node’s lease is in doubt, so its matches are paused until they can be saved');
    for (const live of this.#directory.all) live.stall();
  };

  async #compareRooms(): Promise<void> {
    // A room that is taken up while the question is on its way would be missing from the answer.
    const before = this.#directory.all;
    const held = new Set(await this.#leases.held());
    for (const { hold } of before) if (!held.has(hold.code)) this.#directory.drop(hold);
    // A room that is held and not here is one whose answer was lost, unless that answer comes before the next look.
    const strays = [...held].filter((code) => !this.#directory.find(code));
    for (const code of strays) if (this.#strays.includes(code)) await this.#leases.release(code);
    this.#strays = strays;
  }
}
