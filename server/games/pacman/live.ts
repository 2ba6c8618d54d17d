/** `lantern pacman` with a server. It sets the room up over a socket, with the same messages as any host. */

import { requestRoom } from '../../../client/request-room.ts';
import type { ClientMessage } from '../../../shared/client-messages.ts';
import { pacman } from '../../../shared/games/pacman/game.ts';
import type { Options } from '../../../shared/games/pacman/options.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { KeySet } from '../../../shared/protocol.ts';
import { clip } from '../../../shared/text.ts';
import { Failure } from '../../failure.ts';
import { RoomClient } from '../../programs/room-client.ts';
import type { Contender } from './headless.ts';
import { LiveSeat } from './live-seat.ts';
import { recordLive } from './record-live.ts';

type Reservation = Extract<ClientMessage, { type: 'reserve' }>;

export type SeatAssignment = Contender | { readonly keys: KeySet };

/** Creates the room on the server at `localLink`, seats the bots and programs, and returns its code. */
export async function openLiveRoom(
  localLink: string,
  options: Options,
  assignments: readonly SeatAssignment[],
  flags: { password?: string; trace?: string; record?: string },
): Promise<string> {
  const { code, token } = await requestRoom(new URL(localLink), flags.password);
  if (flags.record) void recordLive(localLink, code as string, flags.record);
  const url = new URL(`ws/${code}`, localLink);
  const seats = pacman
    .seats(options)
    .map(({ id }, index) => ({ seat: id, assignment: assignments[index] as SeatAssignment }));

  const reservations = seats.flatMap(({ seat, assignment }): Reservation[] => {
    if (typeof assignment === 'string') return [{ type: 'reserve', seat, bot: assignment }];
    return 'keys' in assignment ? [{ type: 'reserve', seat, keys: assignment.keys }] : [];
  });
  await usher(url, token, options, reservations);
  const programs = seats.flatMap(({ seat, assignment: program }) => {
    if (typeof program === 'string' || 'keys' in program) return [];
    return new LiveSeat({
      url,
      seat,
      program,
      name: clip(program.command, LIMITS.nameLength),
      trace: flags.trace,
      say: console.error,
    });
  });
  // If the host takes a program's seat away, report it and keep serving the other players.
  for (const { ended } of programs) ended.catch((error) => console.error(error.message));
  await Promise.all(programs.map(({ seated }) => seated));
  return code as string;
}

/**
 * Sets the room up, holds the host role until the first person comes, and then leaves it to them. If nobody is to
 * play at a keyboard there is nothing more to wait for, so it starts the match first.
 */
function usher(url: URL, token: string, options: Options, reservations: readonly Reservation[]): Promise<void> {
  const orders: ClientMessage[] = [{ type: 'choose', game: 'pacman', options }, ...reservations];
  const farewell: ClientMessage[] = reservations.some(({ keys }) => keys) ? [] : [{ type: 'start' }];
  farewell.push({ type: 'leave' });
  return new Promise((ready, failed) => {
    const client: RoomClient = new RoomClient(
      url,
      { name: 'Lantern', token },
      {
        message(message) {
          if (message.type === 'error') throw new Failure(message.message);
          if (message.type !== 'room') return;
          // Each order is answered by a `room` message, which brings on the next.
          const order = orders.shift();
          if (order) return void client.send(order);
          ready();
          if (message.members.some(({ role }) => role !== 'program'))
            for (const last of farewell.splice(0)) client.send(last);
        },
      },
    );
    client.ended.catch(failed);
  });
}
