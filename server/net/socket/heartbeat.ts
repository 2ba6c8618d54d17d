/** How often `Heartbeat.beat` is called. Waits are counted in beats, so a server that stalls does not blame its clients. */
export const BEAT_MS = 250;

const beats = (ms: number): number => ms / BEAT_MS;
/** Browsers cannot see pings, and give up on a socket after 3 s of silence. */
const HEARTBEAT_AFTER = beats(1500);
/** With `BEHIND_AFTER`, this finds a dead socket in 2.25 s, so a bot stands in within 3 s. */
const PING_AFTER_SILENCE = beats(750);
/** A client that talks may still not be reading, so it is pinged too. */
const PING_EVERY = beats(4000);
const BEHIND_AFTER = beats(1500);
const DEAD_AFTER = beats(30_000);

export interface Patient {
  ping(): void;
  heartbeat(): void;
  setBehind(behind: boolean): void;
  terminate(): void;
}

/**
 * Watches one socket's health. A pong comes only when the client has read all that was sent before the ping, which
 * makes it a measure of lag. `bufferedAmount` is not: the kernel would hold hours of ticks before it moved.
 */
export class Heartbeat {
  readonly #patient: Patient;
  #sinceSent = 0;
  #sinceHeard = 0;
  #sincePing = 0;
  #awaitingPong = false;

  constructor(patient: Patient) {
    this.#patient = patient;
  }

  sent(): void {
    this.#sinceSent = 0;
  }

  heard(): void {
    this.#sinceHeard = 0;
  }

  get awaitingPong(): boolean {
    return this.#awaitingPong;
  }

  ponged(): void {
    this.#awaitingPong = false;
    this.heard();
    if (this.#sincePing >= BEHIND_AFTER) this.#patient.setBehind(false);
  }

  beat(): void {
    this.#sinceHeard++;
    this.#sincePing++;
    if (++this.#sinceSent >= HEARTBEAT_AFTER) this.#patient.heartbeat();
    if (this.#awaitingPong) {
      if (this.#sincePing === BEHIND_AFTER) this.#patient.setBehind(true);
      if (this.#sincePing === DEAD_AFTER) this.#patient.terminate();
    } else if (this.#sinceHeard >= PING_AFTER_SILENCE || this.#sincePing >= PING_EVERY) {
      this.#awaitingPong = true;
      this.#sincePing = 0;
      this.#patient.ping();
    }
  }
}
