/** Sends this page's cursor and pings, and animates those of the other members. */
import type { LemmingsSignal } from '../../../../shared/games/lemmings/view.ts';
import type { Sender } from '../../../kit/game-client.ts';
import type { Point } from '../../../kit/math.ts';
import type { LemmingsTable } from '../table.ts';
import { NEVER } from './timed-loop.ts';

const SEND_INTERVAL_MS = 100;
const IDLE_MS = 4000;
const PING_MS = 2400;
/** The easing time constant: a cursor covers about two thirds of the distance to its target in this time. */
const EASE_MS = 80;
/** By this time a cursor is within a pixel of its target. */
const ARRIVAL_MS = 8 * EASE_MS;
/** The last part of a marker's lifetime, in which it fades. */
export const FADING_SHARE = 0.25;

export interface Marker extends Point {
  readonly type: LemmingsSignal['type'];
  readonly from: Sender;
  /** The elapsed fraction of the marker's lifetime, from 0 to 1. */
  readonly age: number;
}

interface Received {
  readonly signal: LemmingsSignal;
  readonly from: Sender;
  readonly start: Point;
  readonly at: number;
}

export class Cursors {
  /** Keyed by type and member: each member has at most one cursor and one ping. */
  private readonly received = new Map<string, Received>();
  private readonly table: LemmingsTable;
  private unsent: Point | null = null;
  private sentAt = 0;

  constructor(table: LemmingsTable) {
    this.table = table;
  }

  receive(signal: LemmingsSignal, from: Sender, now: number): void {
    if (signal.type === 'cursor' && from.mine) return;
    const key = `${signal.type} ${from.member}`;
    const last = signal.type === 'cursor' && this.received.get(key);
    this.received.set(key, { signal, from, start: last ? eased(last, now) : signal, at: now });
  }

  moveCursor(moveCursor: Point): void {
    this.unsent = moveCursor;
  }

  ping(moveCursor: Point): void {
    this.send('ping', moveCursor);
  }

  /** Sends this page's cursor if it has moved, at most once in `SEND_INTERVAL_MS`. */
  flush(now: number): void {
    if (!this.unsent || now < this.sentAt + SEND_INTERVAL_MS) return;
    this.send('cursor', this.unsent);
    this.unsent = null;
    this.sentAt = now;
  }

  markersAt(now: number): Marker[] {
    const markers: Marker[] = [];
    for (const [key, received] of this.received) {
      const { type } = received.signal;
      const age = Math.max(0, now - received.at) / (type === 'ping' ? PING_MS : IDLE_MS);
      if (age < 1) markers.push({ ...eased(received, now), type, from: received.from, age });
      else this.received.delete(key);
    }
    // Hide a member's cursor while their ping shows, since both are labelled with their name.
    return markers.filter(({ type, from }) => type === 'ping' || !this.received.has(`ping ${from.member}`));
  }

  /** The time at which a marker next moves or fades, or this page's cursor is due to be sent. */
  nextChangeAt(now: number): number {
    const changes = [...this.received.values()].map(({ signal, at }) =>
      signal.type === 'ping' || now < at + ARRIVAL_MS ? now : at + IDLE_MS * (1 - FADING_SHARE),
    );
    return Math.min(this.unsent ? this.sentAt + SEND_INTERVAL_MS : NEVER, ...changes);
  }

  private send(type: LemmingsSignal['type'], { x, y }: Point): void {
    this.table.signal({ type, x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 });
  }
}

function eased({ signal, start, at }: Received, now: number): Point {
  const gap = Math.exp(Math.min(0, at - now) / EASE_MS);
  return { x: signal.x + (start.x - signal.x) * gap, y: signal.y + (start.y - signal.y) * gap };
}
