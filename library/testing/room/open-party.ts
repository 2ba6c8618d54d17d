import type { ClientMessage } from '../../../shared/client-messages.ts';
import type { RoomMessage } from '../../../shared/protocol.ts';
import type { Guest, OpenParty, TestRoom } from '../party-types.ts';
import type { GameRig } from './game-rig.ts';
import type { RigGuest } from './rig-guest.ts';

/** Opens the rig's room, and gives its public face, which has none of the server's insides. */
export async function openParty(
  rig: GameRig,
  options: object,
  names: readonly string[],
  seed: number,
): Promise<OpenParty> {
  const insides = new Map<Guest, RigGuest>();
  const show = (inside: RigGuest): Guest => {
    const guest = faceOf(inside);
    insides.set(guest, inside);
    return guest;
  };
  const insideOf = (guest: Guest): RigGuest => {
    const inside = insides.get(guest);
    if (!inside) throw new TypeError('Give the host, or another guest of this party.');
    return inside;
  };
  const party: TestRoom = {
    join: async (name, { role } = {}) => show(await rig.join(name, { role })),
    rejoin: async (guest) => show(await rig.rejoin(insideOf(guest))),
    start: async (host) => rig.start(insideOf(host)),
    pass: (ms) => rig.pass(ms),
    crash: () => rig.crash(),
  };
  const host = show(await rig.open(options, seed));
  const guests: Guest[] = [];
  for (const name of names) guests.push(await party.join(name));
  return { party, host, guests };
}

function faceOf(inside: RigGuest): Guest {
  const send = async (message: ClientMessage): Promise<string | undefined> => {
    if (inside.connection.closed) throw new Error('This connection is closed. Use the one that party.rejoin gives.');
    // As on a socket, the room gets a copy, and only what JSON can hold.
    return inside.send(JSON.parse(JSON.stringify(message)));
  };
  return {
    id: inside.id as string,
    messages: inside.messages,
    get seats() {
      return inside.seats;
    },
    get view() {
      return inside.view;
    },
    get room() {
      return inside.room as RoomMessage;
    },
    async play(input, seat = inside.seats[0]) {
      if (seat === undefined) throw new Error('This guest has no seat to play.');
      return send({ type: 'input', seat, input });
    },
    send,
    drop: () => inside.drop(),
  };
}
