import { setImmediate } from 'node:timers/promises';
import type { Registration } from '../../../shared/game.ts';
import type { Role } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { Rig } from './rig.ts';
import type { Greeting, RigGuest } from './rig-guest.ts';

/** The room of one game, which is the same each time for a seed. What the server would only log as an error is thrown. */
export class GameRig extends Rig {
  /** Every connection so far. */
  readonly guests: RigGuest[] = [];
  /** Called after each input and each task of the clock, and with `true` when a call of the test has run its course. */
  onStep: ((isLast: boolean) => void) | undefined;
  /** The connections that come back by themselves after a crash. */
  watchers: RigGuest[] = [];
  readonly #roles = new Map<RigGuest, Role | undefined>();

  /** Returns the host, Ann, who has chosen these options. */
  async open(options: object, seed: number): Promise<RigGuest> {
    await this.boot();
    const made = await this.registry.create('test', { code: 'BCDF', seed, salt: 'test' }).catch((error) => {
      this.#throwLogged();
      throw error;
    });
    if (made instanceof Refusal) throw new Error(made.message);
    this.code = made.code;
    const host = await this.join('Ann', { token: made.token });
    const [{ id }] = this.games as [Registration];
    if (await host.send({ type: 'choose', game: id, options: { ...options } }))
      throw new Error(`These options were refused: ${host.last('error')?.message}`);
    return host;
  }

  override async join(name: string, hello?: Greeting): Promise<RigGuest> {
    const guest = await super.join(name, hello);
    if (!guest.id) throw new Error(`${JSON.stringify(name)} could not join: ${guest.last('error')?.message}`);
    this.guests.push(guest);
    this.#roles.set(guest, hello?.role);
    return guest;
  }

  override rejoin(guest: RigGuest, hello?: Greeting): Promise<RigGuest> {
    return super.rejoin(guest, { role: this.#roles.get(guest), ...hello });
  }

  override async crash(downMs?: number): Promise<void> {
    for (const { connection } of this.guests) connection.closed = true;
    await super.crash(downMs);
    for (const [index, watcher] of this.watchers.entries()) this.watchers[index] = await this.rejoin(watcher);
  }

  override async pass(ms: number): Promise<void> {
    if (!Number.isFinite(ms) || ms < 0) throw new RangeError('pass takes a number of milliseconds, from 0.');
    await this.clock.advance(ms, () => this.#settle());
    this.#throwLogged();
    this.onStep?.(true);
  }

  async #settle(): Promise<void> {
    this.onStep?.(false);
    await setImmediate();
    this.onStep?.(false);
  }

  #throwLogged(): void {
    const [error] = this.errors.splice(0);
    if (error !== undefined) throw error;
  }
}
