import type { ClientMessage } from '../shared/client-messages.ts';
import type { SeatId } from '../shared/game.ts';
import type { Json } from '../shared/json.ts';
import type { RankingMessage } from '../shared/party-protocol.ts';
import { type MemberId, PROTOCOL, type Role, type RoomMessage, type ServerMessage } from '../shared/protocol.ts';
import { Link, type LinkOptions, type Loss } from './link.ts';
import { isSameRound } from './same-round.ts';

export interface Greeting {
  readonly name?: string;
  readonly role?: Role;
  readonly token?: string;
  readonly device?: string;
  readonly language?: string;
  readonly look?: number;
  /** Asks for pings that this session answers, in place of those that the socket answers by itself. */
  readonly pings?: boolean;
  /** Asks for the live ranking. */
  readonly ranking?: boolean;
}

export interface SessionListener {
  /** Asked for each new socket. With no `token`, that of the latest `welcome` is used. */
  greeting(): Greeting;
  /** Called after the session's state has taken the message in. */
  message(message: ServerMessage): void;
  lost(loss: Loss): void;
}

/** One member's state in a room, kept up to date across reconnections. The page, the library and programs all use it. */
export class RoomSession {
  me: MemberId | null = null;
  token: string | undefined;
  room: RoomMessage | null = null;
  /** The view of the current match. It is null in the lobby, and until the first view of a new match arrives. */
  view: Json = null;
  /** The latest ranking of the current round, if the greeting asked for it. */
  ranking: RankingMessage | null = null;
  readonly #link: Link;

  constructor(options: LinkOptions, listener: SessionListener) {
    this.#link = new Link(options, {
      hello: () => {
        const { token = this.token, ...greeting } = listener.greeting();
        return { type: 'hello', protocol: PROTOCOL, ...greeting, token, roomPatches: true };
      },
      message: (message, view) => {
        if (message.type === 'ping') this.send({ type: 'pong' });
        this.#update(message, view);
        listener.message(message);
      },
      lost: (loss) => listener.lost(loss),
    });
  }

  /** The seats that this member holds. */
  get seats(): SeatId[] {
    return this.room?.seats.filter(({ member }) => member === this.me).map(({ id }) => id) ?? [];
  }

  /** Opens a socket, in place of any that is open. */
  open(): void {
    this.#link.open();
  }

  close(): void {
    this.#link.close();
  }

  /** Returns whether there was an open socket to send it on. */
  send(message: ClientMessage | Uint8Array<ArrayBuffer>): boolean {
    return this.#link.send(message);
  }

  #update(message: ServerMessage, view: Json): void {
    if (message.type === 'welcome') {
      this.me = message.member;
      this.token = message.token;
    } else if (message.type === 'room') {
      if (message.match?.number !== this.room?.match?.number) this.view = null;
      if (!isSameRound(this.room, message)) this.ranking = null;
      this.room = message;
    } else if (message.type === 'ranking') {
      this.ranking = message;
    } else if (message.type === 'view' || message.type === 'patch') {
      this.view = view;
    }
  }
}
