import type { ClientMessage } from '../shared/client-messages.ts';
import type { SeatId } from '../shared/game.ts';
import type { Json } from '../shared/json.ts';
import type { ErrorMessage, MemberId, RoomMessage, ServerMessage } from '../shared/protocol.ts';
import type { RoomError } from './room-error.ts';

export interface RoomEvents {
  /** `room`, `view` or `connected` has changed. */
  change: undefined;
  /** The server refused something that was sent. */
  refusal: ErrorMessage;
  /** Everything that the server sends, such as chat. */
  message: ServerMessage;
}

/** A member's connection to a room. It reconnects by itself until it has `ended`. */
export interface RoomClient<View = Json, Input = unknown> {
  /** The link that people open to join. */
  readonly link: string;
  readonly me: MemberId;
  /** Give it to `joinRoom` to be the same member again. */
  readonly token: string;
  readonly room: RoomMessage;
  /** The view of the current match. It is null in the lobby. */
  readonly view: View | null;
  /** The seats that this member holds. */
  readonly seats: readonly SeatId[];
  readonly connected: boolean;
  /** Resolves with nothing after `leave`, or with the reason that the server ended the connection for good. */
  readonly ended: Promise<RoomError | undefined>;
  /** Nothing is queued: while it is not `connected`, the message is dropped and the answer is false. */
  send(message: ClientMessage): boolean;
  /** Sends an input, by default for the first of `seats`. */
  act(input: Input, seat?: SeatId): boolean;
  /** Returns a function that removes the listener. */
  on<Name extends keyof RoomEvents>(name: Name, listener: (event: RoomEvents[Name]) => void): () => void;
  /** Calls `condition` now and after each change, and resolves to its first truthy result. It rejects if the client ends first. */
  until<Answer>(condition: () => Answer): Promise<NonNullable<Answer>>;
  /** Gives up the seats, and closes the socket. */
  leave(): Promise<void>;
}
