import type { SeatId } from '../../shared/game.ts';
import type { MemberId } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import type { Feed } from './feed.ts';
import { errorFrame, type Frame } from './frame.ts';

/** All that a room knows of a socket. */
export interface Transport {
  send(frame: Frame): void;
  close(code: number): void;
}

/** One socket of a member. Unlike members and seats, it is no part of the stored room. */
export class Connection {
  readonly #outlet: Transport;
  /** False if the client wants a whole view every time. */
  readonly patches: boolean;
  /** Set once the room has let them in. */
  member: MemberId | null = null;
  seats: readonly SeatId[] = [];
  /** The feed whose latest view the client holds. With none, it is owed a whole view. */
  feed: Feed | null = null;
  /** A client that is behind is sent nothing, so nothing piles up for it. */
  behind = false;
  closed = false;
  /** The round trip of the latest ping that was answered. */
  lagMs = 0;

  constructor(outlet: Transport, patches: boolean) {
    this.#outlet = outlet;
    this.patches = patches;
  }

  send(frame: Frame): void {
    if (!this.behind && !this.closed) this.#outlet.send(frame);
  }

  /** All else that a client misses while it is behind is made up for, but this is said only once. */
  welcome(frame: Frame): void {
    this.#outlet.send(frame);
  }

  close(code: number, reason?: Refusal): void {
    if (this.closed) return;
    this.closed = true;
    if (reason) this.#outlet.send(errorFrame(reason));
    this.#outlet.close(code);
  }
}
