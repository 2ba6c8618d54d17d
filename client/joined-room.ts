import type { ClientMessage } from '../shared/client-messages.ts';
import type { SeatId } from '../shared/game.ts';
import type { Json } from '../shared/json.ts';
import type { RoomMessage, ServerMessage } from '../shared/protocol.ts';
import type { SocketClass } from './link.ts';
import { type Greeting, Membership } from './membership.ts';
import type { RoomClient, RoomEvents } from './room.ts';
import { RoomError } from './room-error.ts';

type Listeners = { [Name in keyof RoomEvents]: Set<(event: RoomEvents[Name]) => void> };

/** Keeps what the server has told one member. It is handed out only once it is `connected`, and so has a `room`. */
export class JoinedRoom<View, Input> implements RoomClient<View, Input> {
  readonly link: string;
  readonly ended: Promise<RoomError | undefined>;
  me = '';
  token = '';
  declare room: RoomMessage;
  view: View | null = null;
  connected = false;
  readonly #membership: Membership;
  readonly #listeners: Listeners = { change: new Set(), refusal: new Set(), message: new Set() };
  #end: RoomError | undefined;

  /** `url` is the room's socket. */
  constructor(Socket: SocketClass, url: URL, greeting: Greeting) {
    this.link = url.href.replace(/^ws/, 'http').replace(/\/ws\/(?=[^/]+$)/, '/r/');
    this.#membership = new Membership(Socket, url, greeting, {
      message: (message, view) => this.#hear(message, view),
      lost: () => this.#drop(),
    });
    const finish = (reason?: RoomError): RoomError | undefined => {
      this.#end = reason ?? new RoomError('left', 'This member has left the room.');
      this.#drop();
      return reason;
    };
    this.ended = this.#membership.ended.then(() => finish(), finish);
  }

  get seats(): SeatId[] {
    return this.room.seats.filter(({ member }) => member === this.me).map(({ id }) => id);
  }

  send(message: ClientMessage): boolean {
    return this.connected && this.#membership.send(message);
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
      const ask = (): void => {
        try {
          const answer = condition();
          if (answer) resolve(answer);
          else if (this.#end) reject(this.#end);
        } catch (error) {
          reject(error);
        }
      };
      stop = this.on('change', ask);
      ask();
    }).finally(stop);
  }

  async leave(): Promise<void> {
    this.#membership.leave();
    await this.ended;
  }

  #hear(message: ServerMessage, view: Json): void {
    if (message.type === 'welcome') [this.me, this.token] = [message.member, message.token];
    if (message.type === 'room') {
      if (message.match?.number !== this.room?.match?.number) this.view = null;
      [this.room, this.connected] = [message, true];
    }
    if (message.type === 'view' || message.type === 'patch') this.view = view as View;
    this.#emit('message', message);
    if (message.type === 'error') this.#emit('refusal', message);
    if (['room', 'view', 'patch'].includes(message.type)) this.#emit('change', undefined);
  }

  #drop(): void {
    this.connected = false;
    this.#emit('change', undefined);
  }

  #emit<Name extends keyof RoomEvents>(name: Name, event: RoomEvents[Name]): void {
    for (const listener of [...this.#listeners[name]]) {
      try {
        listener(event);
      } catch (error) {
        // As with an EventTarget: it is reported as uncaught, and the other listeners still hear.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
