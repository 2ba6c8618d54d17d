import type { ClientMessage } from '../shared/client-messages.ts';
import type { Json } from '../shared/json.ts';
import { CLOSE, type ErrorMessage, PROTOCOL, type Role, type ServerMessage } from '../shared/protocol.ts';
import { Link, type Loss, type SocketClass } from './link.ts';
import { RoomError } from './room-error.ts';

/** Longer than a page's, since a program may keep its own thread busy. */
const SILENCE_MS = 5000;

export interface Greeting {
  readonly name?: string;
  readonly role?: Role;
  readonly token?: string;
}

export interface MemberListener {
  /** What it throws ends the membership. */
  message(message: ServerMessage, view: Json): void;
  /** The socket is down, and others are being tried. */
  lost?(): void;
}

/** A place in a room. Once it has been let in, it reconnects for as long as the room will have it. */
export class Membership {
  /** Resolves when the member has left, and rejects with a `RoomError` if the room cannot be reached or refuses it. */
  readonly ended: Promise<void>;
  readonly #url: URL;
  readonly #link: Link;
  readonly #listener: MemberListener;
  #end: (error?: unknown) => void = () => {};
  #token: string | undefined;
  #state: 'joining' | 'in' | 'returning' | 'leaving' = 'joining';
  /** The last message, if it was a refusal: that is how the server says why it closes a socket. */
  #refusal: ErrorMessage | undefined;

  /** `url` is the room's socket. */
  constructor(Socket: SocketClass, url: URL, { name, role, token }: Greeting, listener: MemberListener) {
    this.#url = url;
    this.#token = token;
    this.#listener = listener;
    this.#link = new Link(
      { url: url.href, Socket, silenceMs: SILENCE_MS },
      {
        hello: () => ({ type: 'hello', protocol: PROTOCOL, name, role, token: this.#token }),
        message: (message, view) => this.#hear(message, view),
        lost: (loss) => this.#lose(loss),
      },
    );
    this.ended = new Promise((resolve, reject) => {
      this.#end = (error) => {
        this.#link.close();
        if (error) reject(error);
        else resolve();
      };
    });
    this.#link.open();
  }

  /** Says whether there was a connection to send it on. */
  send(message: ClientMessage): boolean {
    return this.#link.send(message);
  }

  /** With no connection it only stops trying, and the room sees a member who stays away. */
  leave(): void {
    this.#state = 'leaving';
    if (!this.send({ type: 'leave' })) this.#end();
  }

  #hear(message: ServerMessage, view: Json): void {
    this.#refusal = message.type === 'error' ? message : undefined;
    if (message.type === 'welcome') {
      this.#token = message.token;
      if (this.#state !== 'leaving') this.#state = 'in';
    }
    try {
      this.#listener.message(message, view);
    } catch (error) {
      this.#end(error);
    }
  }

  #lose({ final, code, cause }: Loss): void {
    if (code === CLOSE.left || this.#state === 'leaving') {
      this.#end();
    } else if (final || this.#state === 'joining') {
      const why = this.#refusal ?? { code: 'unreachable', message: cause || 'it does not answer' };
      this.#end(new RoomError(why.code, `cannot play at ${this.#url}: ${why.message}`));
    } else if (this.#state === 'in') {
      this.#state = 'returning';
      this.#listener.lost?.();
    }
  }
}
