import type { MemberId, RoomMessage } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import type { Feed } from './feed.ts';
import { errorFrame, type Frame } from './frame.ts';

/** The sending side of a socket. Tests supply their own. */
export interface Transport {
  send(frame: Frame): void;
  close(code: number): void;
}

/** What a client asked for in its `hello`. */
export interface SyncOptions {
  readonly patches: boolean;
  readonly roomPatches: boolean;
  readonly ranking: boolean;
}

/** One socket of a member, and what has been sent on it. Unlike members and seats, it is never stored. */
export class Connection {
  readonly #transport: Transport;
  readonly wants: SyncOptions;
  /** Set once the room has let it in. */
  member: MemberId | null = null;
  /** The latest room that the client has, if it takes room patches. */
  room: RoomMessage | null = null;
  /** The room has changed since the client was last told. */
  stale = false;
  /** The number of the match whose views it is sent, and whether they must leave out what that table has found out. */
  match: number | undefined;
  covered = false;
  /** The feed whose latest view the client has. With none, the client is sent a whole view next. */
  feed: Feed | null = null;
  /** The latest tick that it has been sent. */
  tick = 0;
  /** A client that is behind is sent nothing, so nothing piles up for it. */
  behind = false;
  /** The client has said that its page is hidden. It is still sent everything. */
  hidden = false;
  closed = false;
  /** The round trip of the latest ping that was answered. */
  lagMs = 0;

  constructor(transport: Transport, { patches, roomPatches, ranking }: SyncOptions) {
    this.#transport = transport;
    this.wants = { patches, roomPatches, ranking };
  }

  send(frame: Frame): void {
    if (!this.behind && !this.closed) this.#transport.send(frame);
  }

  /** For `welcome`, which is not repeated when a client catches up, as the room and the view are. */
  sendEvenIfBehind(frame: Frame): void {
    if (!this.closed) this.#transport.send(frame);
  }

  close(code: number, reason?: Refusal): void {
    if (this.closed) return;
    this.closed = true;
    if (reason) this.#transport.send(errorFrame(reason));
    this.#transport.close(code);
  }
}
