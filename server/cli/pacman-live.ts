/** `lantern pacman` with a server. This process sets the room up as any host could, over its socket. */

import { requestRoom } from '../../client/request-room.ts';
import type { ClientMessage } from '../../shared/client-messages.ts';
import { pacman } from '../../shared/games/pacman/game.ts';
import type { Options } from '../../shared/games/pacman/options.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { KeySet } from '../../shared/protocol.ts';
import { clip } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import type { Contender } from '../games/pacman/headless.ts';
import { LiveSeat } from '../games/pacman/live-seat.ts';
import { RoomClient } from '../programs/room-client.ts';
import { checkReplayPath } from '../replays/files.ts';
import { announce, launch, type ServeFlags } from './launch.ts';
import { recordLive } from './record-live.ts';

type Reservation = Extract<ClientMessage, { type: 'reserve' }>;

export type Sitter = Contender | { readonly keys: KeySet };

export async function playLive(
  options: Options,
  sitters: readonly Sitter[],
  flags: ServeFlags & { trace?: string; record?: string },
): Promise<void> {
  if (flags.record) checkReplayPath(flags.record);
  const running = await launch(flags);
  const { localLink } = running.server;
  const { code, token } = await requestRoom(new URL(localLink), flags.password);
  if (flags.record) void recordLive(localLink, code as string, flags.record);
  const url = new URL(`ws/${code}`, localLink);
  const seats = pacman.seats(options).map(({ id }, index) => ({ seat: id, sitter: sitters[index] as Sitter }));

  const reservations = seats.flatMap(({ seat, sitter }): Reservation[] => {
    if (typeof sitter === 'string') return [{ type: 'reserve', seat, bot: sitter }];
    return 'keys' in sitter ? [{ type: 'reserve', seat, keys: sitter.keys }] : [];
  });
  await usher(url, token, options, reservations);
  const programs = seats.flatMap(({ seat, sitter: program }) => {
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
  // The server goes on for the others when the host takes a program's seat away.
  for (const { ended } of programs) ended.catch((error) => console.error(error.message));
  await Promise.all(programs.map(({ seated }) => seated));
  await announce(running, flags, `r/${code}`);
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
