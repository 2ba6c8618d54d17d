import type { MemberId, SeatId } from '../../../shared/ids.ts';
import type { Json } from '../../../shared/json.ts';
import type { MemberInfo, RoomMessage, SeatInfo, ServerMessage } from '../../../shared/protocol.ts';
import { Receiver } from '../../../shared/receiver.ts';

type MessageOf<Type> = Extract<ServerMessage, { readonly type: Type }>;

/** What one client has been told. */
export class Listener {
  messages: ServerMessage[] = [];
  /** The frames as they came. */
  frames: (string | Uint8Array)[] = [];
  closeCode: number | undefined;
  readonly #receiver = new Receiver();

  hear(frame: string | Uint8Array): void {
    this.frames.push(frame);
    this.messages.push(this.#receiver.read(frame));
  }

  all<Type extends ServerMessage['type']>(type: Type): MessageOf<Type>[] {
    return this.messages.filter((message): message is MessageOf<Type> => message.type === type);
  }

  last<Type extends ServerMessage['type']>(type: Type): MessageOf<Type> | undefined {
    return this.messages.findLast((message): message is MessageOf<Type> => message.type === type);
  }

  get id(): MemberId | undefined {
    return this.last('welcome')?.member;
  }

  get token(): string | undefined {
    return this.last('welcome')?.token;
  }

  get room(): RoomMessage | undefined {
    return this.last('room');
  }

  get view(): Json {
    return this.#receiver.view;
  }

  get tick(): number {
    return this.#receiver.tick;
  }

  /** The ids of the seats that this client holds. */
  get seats(): SeatId[] {
    return this.room?.seats.filter((seat) => seat.member === this.id).map((seat) => seat.id) ?? [];
  }

  seat(id: SeatId): SeatInfo | undefined {
    return this.room?.seats.find((seat) => seat.id === id);
  }

  member(id: MemberId): MemberInfo | undefined {
    return this.room?.members.find((member) => member.id === id);
  }
}
