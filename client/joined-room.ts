import type { ClientMessage } from '../shared/client-messages.ts';
import type { SeatId } from '../shared/game.ts';
import { CLOSE, type ErrorMessage, type MemberId, type RoomMessage, type ServerMessage } from '../shared/protocol.ts';
import type { Loss, SocketClass } from './link.ts';
import type { RoomClient, RoomEvents } from './room.ts';
import { RoomError } from './room-error.ts';
import { type Greeting, RoomSession } from './session.ts';

/** Longer than the page's, since a program may block its own thread. */
const SILENCE_MS = 5000;

type Listeners = { [Name in keyof RoomEvents]: Set<(event: RoomEvents[Name]) => void> };

/** The library's client: a `RoomSession` with events and promises. `room` is set once it has been `connected`. */
export class JoinedRoom<View, Input> implements RoomClient<View, Input> {
  readonly link: string;
  readonly ended: Promise<RoomError | undefined>;
  /** A copy of the session's room. A program may sort its lists in place, and later patches must not be applied to those. */
  declare room: RoomMessage;
  connected = false;
  readonly #url: URL;
  readonly #session: RoomSession;
  readonly #listeners: Listeners = { change: new Set(), refusal: new Set(), message: new Set() };
  #resolveEnded: (reason: RoomError | undefined) => void = () => {};
  #leaving = false;
  /** What `until` rejects with, once the client has ended. */
  #end: RoomError | undefined;
  /** The latest message, if it was an error. The server sends one before it closes a socket, to give the reason. */
  #lastError: ErrorMessage | undefined;

  /** `url` is the room's socket. */
  constructor(Socket: SocketClass, url: URL, { name, role, token, device }: Greeting) {
    this.link = url.href.replace(/^ws/, 'http').replace(/\/ws\/(?=[^/]+$)/, '/r/');
    this.#url = url;
    this.ended = new Promise((resolve) => {
      this.#resolveEnded = resolve;
    });
    this.#session = new RoomSession(
      { url: url.href, Socket, silenceMs: SILENCE_MS },
      {
        // The server replaces a token that it does not know, so the latest one is used.
        greeting: () => ({ name, role, device, token: this.#session.token ?? token }),
        message: (message) => this.#onMessage(message),
        lost: (loss) => this.#onLoss(loss),
      },
    );
    this.#session.open();
  }

  get me(): MemberId {
    return this.#session.me ?? '';
  }

  get token(): string {
    return this.#session.token ?? '';
  }

  get view(): View | null {
    return this.#session.view as View | null;
  }

  get seats(): SeatId[] {
    return this.#session.seats;
  }

  get isReconnecting(): boolean {
    return !this.connected && !this.#end && this.#session.room !== null;
  }

  send(message: ClientMessage): boolean {
    return this.connected && this.#session.send(message);
  }

  act(input: Input, seat = this.seats[0] ?? ''): boolean {
    return this.send({ type: 'input', seat, input });
  }

  on<Name extends keyof RoomEvents>(name: Name, listener: (event: RoomEvents[Name]) => void): () => void {
    this.#listeners[name].add(listener);
    return () => void this.#listeners[name].delete(listener);
  }

  until<Answer>(condition: () => Answer): Promise<NonNullable<Answer>> {
    let stop = (): void => {};
    return new Promise<NonNullable<Answer>>((resolve, reject) => {
      const check = (): void => {
        try {
          const answer = condition();
          if (answer) resolve(answer);
          else if (this.#end) reject(this.#end);
        } catch (error) {
          reject(error);
        }
      };
      stop = this.on('change', check);
      check();
    }).finally(stop);
  }

  /** With no connection it only stops reconnecting, and the room sees a member who stays away. */
  async leave(): Promise<void> {
    this.#leaving = true;
    if (!this.#session.send({ type: 'leave' })) this.#finish();
    await this.ended;
  }

  #onMessage(received: ServerMessage): void {
    const message = received.type === 'room' ? (JSON.parse(JSON.stringify(received)) as RoomMessage) : received;
    this.#lastError = message.type === 'error' ? message : undefined;
    if (message.type === 'room') [this.room, this.connected] = [message, true];
    this.#emit('message', message);
    if (message.type === 'error') this.#emit('refusal', message);
    if (['room', 'view', 'patch'].includes(message.type)) this.#emit('change', undefined);
  }

  /** A client that has never been let in does not retry. */
  #onLoss({ final, code, cause }: Loss): void {
    if (code === CLOSE.left || this.#leaving) {
      this.#finish();
    } else if (final || this.#session.me === null) {
      const why = this.#lastError ?? { code: 'unreachable', message: cause || 'it does not answer' };
      this.#finish(new RoomError(why.code, `cannot play at ${this.#url}: ${why.message}`));
    } else if (this.connected) {
      this.#disconnect();
    }
  }

  #finish(reason?: RoomError): void {
    if (this.#end) return;
    this.#end = reason ?? new RoomError('left', 'This member has left the room.');
    this.#session.close();
    this.#disconnect();
    this.#resolveEnded(reason);
  }

  #disconnect(): void {
    this.connected = false;
    this.#emit('change', undefined);
  }

  #emit<Name extends keyof RoomEvents>(name: Name, event: RoomEvents[Name]): void {
    for (const listener of [...this.#listeners[name]]) {
      try {
        listener(event);
      } catch (error) {
        // As with an EventTarget, the error is reported as uncaught and the other listeners still run.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
