/** Hands a connection's commands to its room, and its inputs and `turn` questions straight to the match. */
import type { SeatId } from '../../shared/game.ts';
import type { MemberId } from '../../shared/protocol.ts';
import { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusals.ts';
import type { LiveMatch } from '../matches/live-match.ts';
import type { Reply } from '../store/commit-queue.ts';
import type { Connection } from '../sync/connection.ts';
import type { InboxMessage } from './inbox.ts';
import { checkInput } from './state/commands.ts';
import type { Room } from './state/room.ts';
import { tableOf } from './state/seats.ts';
import type { RoomEvent } from './state/step.ts';

/** The part of `LiveRoom` that routing uses. */
export interface RouterPort {
  readonly room: Room;
  readonly matches: ReadonlyMap<number, LiveMatch>;
  submit(event: RoomEvent, reply?: Reply): void;
}

/** A checked seat and its match, valid until the room changes. */
interface Route {
  readonly room: Room;
  /** The seat's id or, in a packed input, its index. */
  readonly named: SeatId | number;
  readonly seat: SeatId;
  readonly match: number;
}

/** The room changes far less often than inputs come, so the latest route is kept. */
export function messageRouter(live: RouterPort, connection: Connection): (message: InboxMessage, reply: Reply) => void {
  let route: Route | undefined;
  return (message, reply) => {
    if (message.type !== 'input' && message.type !== 'turn')
      return live.submit({ type: 'command', member: connection.member, command: message }, reply);
    if (route?.room !== live.room || route.named !== message.seat) {
      const found = findRoute(live.room, connection.member, message.seat);
      if (found instanceof Refusal) return reply(found);
      route = found;
    }
    const match = live.matches.get(route.match);
    if (!match) reply(refuse('no-match'));
    else if (message.type === 'input') match.input(route.seat, message.input, reply);
    else match.tellTurn(route.seat, connection, reply);
  };
}

function findRoute(room: Room, member: MemberId | null, named: SeatId | number): Route | Refusal {
  const table = tableOf(room, member);
  const seat = typeof named === 'string' ? named : ((table ?? room.tables[0]).seats[named]?.id ?? '');
  return checkInput(room, member, seat) ?? { room, named, seat, match: table?.match?.number ?? 0 };
}
