/** All that a game's tests see of the room on a fake clock. */
import type { ClientMessage } from '../../shared/client-messages.ts';
import type { MemberId, SeatId } from '../../shared/ids.ts';
import type { Role, RoomMessage, ServerMessage } from '../../shared/protocol.ts';

/** One connection of a member. Each method resolves once the room has answered, and has told everyone. */
export interface Guest<Input = unknown, View = unknown> {
  readonly id: MemberId;
  readonly seats: readonly SeatId[];
  /** The latest, with every patch applied. It is null until the first match starts. */
  readonly view: View;
  readonly room: RoomMessage;
  /** Everything that this connection was sent. */
  readonly messages: readonly ServerMessage[];
  /** Sends an input, by default for the first seat held. Resolves to the code of the refusal, if there is one. */
  play(input: Input, seat?: SeatId): Promise<string | undefined>;
  /** The same for any other message of the protocol, such as `sit`, `bot` or `leave`. */
  send(message: ClientMessage): Promise<string | undefined>;
  /** Closes the connection, as when a phone loses its signal. */
  drop(): Promise<void>;
}

/** A real room with no sockets, in which time passes only when it is told to. If the game throws, the call at hand rejects. */
export interface TestRoom<Input = unknown, View = unknown> {
  join(name: string, hello?: { readonly role?: Role }): Promise<Guest<Input, View>>;
  /** The same member, on a new connection. */
  rejoin(guest: Guest<Input, View>): Promise<Guest<Input, View>>;
  /** Starts a match, and lets any countdown run out. */
  start(host: Guest<Input, View>): Promise<void>;
  /** Lets time pass, with the ticks, deadlines and bots that fall due. */
  pass(ms: number): Promise<void>;
  /** Kills the server, and starts another on what was stored. Guests must rejoin. */
  crash(): Promise<void>;
}

export interface OpenParty<Input = unknown, View = unknown, Names extends readonly string[] = string[]> {
  readonly party: TestRoom<Input, View>;
  /** Ann, who has the first seat. */
  readonly host: Guest<Input, View>;
  /** One for each name. */
  readonly guests: { readonly [Index in keyof Names]: Guest<Input, View> };
}
