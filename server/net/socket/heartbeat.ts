/** How often `Heartbeat.tick` is called. Timeouts count ticks, so a stall of the server does not time clients out. */
export const HEARTBEAT_INTERVAL_MS = 250;

const ticks = (ms: number): number => ms / HEARTBEAT_INTERVAL_MS;
/** A page cannot see pings, and drops a socket after 3 s without a message. */
const HEARTBEAT_AFTER = ticks(1500);
/** With `BEHIND_AFTER`, this detects a dead socket in 2.25 s, so a bot takes the seat within 3 s. */
const PING_AFTER_SILENCE = ticks(750);
/** A client that is sending may still not be reading, so it is pinged too. */
const PING_EVERY = ticks(4000);
const BEHIND_AFTER = ticks(1500);
const DEAD_AFTER = ticks(30_000);

interface HeartbeatActions {
  sendPing(): void;
  sendHeartbeat(): void;
  setBehind(behind: boolean): void;
  terminate(): void;
}

/**
 * Detects a slow or dead socket. A pong arrives only after the client has read everything sent before the ping, so it
 * measures lag. `bufferedAmount` does not: the kernel's buffer can hold hours of patches before it rises.
 */
export class Heartbeat {
  readonly #actions: HeartbeatActions;
  #sinceSent = 0;
  #sinceReceived = 0;
  #sincePing = 0;
  #awaitingPong = false;

  constructor(actions: HeartbeatActions) {
    this.#actions = actions;
  }

  sent(): void {
    this.#sinceSent = 0;
  }

  received(): void {
    this.#sinceReceived = 0;
  }

  get awaitingPong(): boolean {
    return this.#awaitingPong;
  }

  ponged(): void {
    this.#awaitingPong = false;
    this.received();
    if (this.#sincePing >= BEHIND_AFTER) this.#actions.setBehind(false);
  }

  tick(): void {
    this.#sinceReceived++;
    this.#sincePing++;
    if (++this.#sinceSent >= HEARTBEAT_AFTER) this.#actions.sendHeartbeat();
    if (this.#awaitingPong) {
      if (this.#sincePing === BEHIND_AFTER) this.#actions.setBehind(true);
      if (this.#sincePing === DEAD_AFTER) this.#actions.terminate();
    } else if (this.#sinceReceived >= PING_AFTER_SILENCE || this.#sincePing >= PING_EVERY) {
      this.#awaitingPong = true;
      this.#sincePing = 0;
      this.#actions.sendPing();
    }
  }
}
