/** The people on the page's phones. The server keeps them, so that they outlast a reload of the tab. */
import type { DevPlayer } from '../../shared/dev-protocol.ts';
import { memberWithToken } from '../rooms/state/members.ts';
import type { Presence } from '../rooms/state/presence.ts';
import { type Context, type Member, matchAt, type Room } from '../rooms/state/room.ts';
import { seatsOf, tableOf } from '../rooms/state/seats.ts';
import { hashToken, newToken } from '../tokens.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo', 'Kit', 'Lu'];

export interface Phone {
  readonly id: string;
  readonly token: string;
  dropped: boolean;
}

export class Players {
  readonly #phones: readonly Phone[] = NAMES.map((id) => ({ id, token: newToken(), dropped: false }));

  find(id: string): Phone | undefined {
    return this.#phones.find((phone) => phone.id === id);
  }

  /** The first who is not in the room. If they have left it, they return as the same member. */
  next(room: Room): Phone | undefined {
    return this.#phones.find((phone) => !memberOn(phone, room));
  }

  /** A player is here unless they were dropped on purpose, so no bot takes their turn while their page reloads. */
  presence({ here, hidden }: Presence, room: Room): Presence {
    const own = this.#in(room);
    const isOther = (id: string): boolean => own.every(({ member }) => member.id !== id);
    const connected = own.filter(({ phone }) => !phone.dropped).map(({ member }) => member.id);
    return { here: [...here.filter(isOther), ...connected], hidden: hidden.filter(isOther) };
  }

  list(room: Room, context: Context): DevPlayer[] {
    return this.#in(room).map(({ phone, member: { id, name, colour } }) => {
      const table = tableOf(room, id);
      const seats = table ? seatsOf(table, id).map((seat) => seat.id) : [];
      const match = table && matchAt(table, context);
      const isAwaited = !match?.result && seats.some((seat) => match?.next.waitingFor.includes(seat));
      return { ...phone, name, look: colour, seats, isAwaited, isHost: room.host === id };
    });
  }

  #in(room: Room): { phone: Phone; member: Member }[] {
    return this.#phones.flatMap((phone) => {
      const member = memberOn(phone, room);
      return member ? [{ phone, member }] : [];
    });
  }
}

function memberOn({ token }: Phone, room: Room): Member | undefined {
  return memberWithToken(room, hashToken(token));
}
