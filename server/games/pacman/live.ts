/** `lantern pacman` with a server. It sets the room up over a socket, with the same messages as any host. */

import { WebSocket } from 'ws';
import { JoinedRoom } from '../../../client/joined-room.ts';
import { requestRoom } from '../../../client/request-room.ts';
import type { ClientMessage } from '../../../shared/client-messages.ts';
import { pacman } from '../../../shared/games/pacman/game.ts';
import type { Options } from '../../../shared/games/pacman/options.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { ErrorMessage, KeySet } from '../../../shared/protocol.ts';
import { clip } from '../../../shared/text.ts';
import { Failure } from '../../failure.ts';
import { LiveSeat } from '../live-seat.ts';
import type { Contender } from './headless.ts';
import { livePacman } from './live-player.ts';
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
  if (flags.record) void recordLive(localLink, code, flags.record);
  const url = new URL(`ws/${code}`, localLink);
  const seats = pacman
    .seats(options)
    .map(({ id }, index) => ({ seat: id, assignment: assignments[index] as SeatAssignment }));

  const reservations = seats.flatMap(({ seat, assignment }): Reservation[] => {
    if (typeof assignment === 'string') return [{ type: 'reserve', seat, bot: assignment }];
    return 'keys' in assignment ? [{ type: 'reserve', seat, keys: assignment.keys }] : [];
  });
  await setUpRoom(url, token, options, reservations);
  const programs = seats.flatMap(({ seat, assignment: program }) => {
    if (typeof program === 'string' || 'keys' in program) return [];
    return new LiveSeat({
      url,
      gameIn: () => livePacman(program, seat),
      name: clip(program.command, LIMITS.nameLength),
      trace: flags.trace,
      say: console.error,
    });
  });
  // If the host takes a program's seat away, report it and keep serving the other players.
  for (const { ended } of programs) ended.catch((error) => console.error(error.message));
  await Promise.all(programs.map(({ seated }) => seated));
  return code;
}

/**
 * Joins as the host and sets the room up. It then stays until the first person joins, and leaves so that they become
 * the host. If no seat is reserved for a keyboard, it starts the match before it leaves.
 */
async function setUpRoom(
  url: URL,
  token: string,
  options: Options,
  reservations: readonly Reservation[],
): Promise<void> {
  const host = new JoinedRoom(WebSocket, url, { name: 'Lantern', token, role: 'program' });
  const refused = new Promise<ErrorMessage>((resolve) => host.on('refusal', resolve));
  await host.until(() => host.connected);
  for (const command of [{ type: 'choose', game: 'pacman', options } as const, ...reservations]) {
    const before = host.room;
    host.send(command);
    const answer = await Promise.race([host.until(() => host.room !== before), refused]);
    if (typeof answer === 'object') throw new Failure(answer.message);
  }
  const handOver = (): Promise<void> => {
    if (!reservations.some(({ keys }) => keys)) host.send({ type: 'start' });
    return host.leave();
  };
  // `until` rejects only if the server has closed, and then there is nothing to hand over.
  host.until(() => host.connected && host.room.members.some(({ role }) => role !== 'program')).then(handOver, () => {});
}
