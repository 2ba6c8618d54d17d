import type { InboxMessage } from '../../../server/rooms/inbox.ts';
import type { LiveRoom } from '../../../server/rooms/live-room.ts';
import { Connection, type Transport } from '../../../server/sync/connection.ts';
import {
  type ClientMessage,
  type Command,
  clientMessage,
  type Hello,
  isSignal,
  problemOf,
} from '../../../shared/client-messages.ts';
import type { SeatId } from '../../../shared/ids.ts';
import { PROTOCOL } from '../../../shared/protocol.ts';
import { Listener } from './listener.ts';

export type Greeting = Partial<Hello> & { readonly binary?: boolean };

interface Venue {
  readonly live: LiveRoom | undefined;
  pass(ms: number): Promise<void>;
}

/** A member of a room, with no socket. */
export class RigGuest extends Listener {
  readonly connection: Connection;
  /** Hands a parsed message to the room. */
  readonly submit: (message: InboxMessage) => boolean;
  readonly #venue: Venue;

  constructor(venue: Venue, { binary, ...fields }: Greeting) {
    super();
    const hello = parse({ type: 'hello', protocol: PROTOCOL, ...fields }) as Hello;
    const transport: Transport = {
      send: (frame) => this.hear(binary ? frame.binary : frame.json.toString()),
      close: (code) => {
        this.closeCode = code;
      },
    };
    this.#venue = venue;
    this.connection = new Connection(transport, hello);
    this.submit = this.#clients.join(this.connection, hello, (task) => task());
  }

  /** Returns the code of the refusal, if there is one. */
  async send(message: ClientMessage): Promise<string | undefined> {
    const heard = this.messages.length;
    if (message.type === 'results' || message.type === 'lag') this.#clients.answer(this.connection, message.type);
    else if (message.type === 'visibility') this.#clients.setHidden(this.connection, message.hidden);
    else if (isSignal(message)) this.#clients.signal(this.connection, message);
    else this.submit(parse(message) as Command);
    await this.#venue.pass(0);
    return this.messages.slice(heard).find((answer) => answer.type === 'error')?.code;
  }

  play(input: unknown, seat = this.seats[0] as SeatId): Promise<string | undefined> {
    return this.send({ type: 'input', seat, input });
  }

  async drop(): Promise<void> {
    this.#clients.disconnect(this.connection);
    await this.#venue.pass(0);
  }

  get #clients(): LiveRoom['clients'] {
    const { live } = this.#venue;
    if (!live) throw new Error('The room has expired, since nobody was connected.');
    return live.clients;
  }
}

function parse(message: unknown): unknown {
  const { data, error } = clientMessage.safeParse(message);
  if (error) throw new TypeError(`That is not a message of the protocol (${problemOf(error).problem}).`);
  return data;
}
