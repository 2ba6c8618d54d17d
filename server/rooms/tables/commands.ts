/** What a member can ask about their own place: to sit, to play, to watch or to sit out. */
import type { SeatId } from '../../../shared/game.ts';
import type { TableId } from '../../../shared/party-protocol.ts';
import type { KeySet } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import type { Time } from '../../clock.ts';
import { isRunning, type Member, openRound, type Room, withMember } from '../state/room.ts';
import { hasFixedSeat, sit, tableOf, vacate } from '../state/seats.ts';
import { mayJoin, seatLate } from './latecomers.ts';
import { viewpointOf } from './viewpoint.ts';

/** A member sits at the table that they are shown. */
export function sitAtShownTable(room: Room, { id }: Member, seat: SeatId, keys?: KeySet): Room | Refusal {
  const { table } = viewpointOf(room, id);
  const seated = mayJoin(room, table, id) ? sit(room, table, id, seat, keys) : refuse('other-table');
  return seated instanceof Refusal ? seated : stopWatching(seated, (one) => one.id === id);
}

/** Between rounds it undoes `sit-out`. In a round it finds a seat at once, in a friendly match if need be. */
export function play(room: Room, member: Member, now: Time): Room {
  const { id } = member;
  const [table, plan] = [tableOf(room, id), openRound(room)?.plan];
  const willing = stopWatching(
    member.watching ? withMember(room, id, { watching: false }) : room,
    (one) => one.id === id,
  );
  if (!plan || (table && isRunning(table))) return willing;
  return seatLate(willing, member, plan, now, true);
}

export function sitOut(room: Room, { id }: Member): Room | Refusal {
  const isScored = tableOf(room, id)?.match?.friendly === false;
  if (isScored && hasFixedSeat(room, id)) return refuse('match-running');
  return withMember(vacate(room, id), id, { watching: true });
}

/** Someone in a scored match cannot watch another. Someone in a friendly one gives up their seat. */
export function watch(room: Room, { id }: Member, tableId: TableId | null): Room | Refusal {
  const own = tableOf(room, id);
  if (tableId === null || tableId === own?.id) return stopWatching(room, (one) => one.id === id);
  const match = room.tables.find((table) => table.id === tableId)?.match;
  if (!match || !openRound(room)) return refuse('no-such-table');
  const isPlaying = !!own && isRunning(own);
  if (isPlaying && !own.match.friendly) return refuse('match-running');
  return withMember(isPlaying ? vacate(room, id) : room, id, { watches: match.number });
}

export function stopWatching(room: Room, applies: (member: Member) => boolean = () => true): Room {
  const stops = (member: Member): boolean => member.watches !== undefined && applies(member);
  const without = ({ watches: _, ...member }: Member): Member => member;
  return room.members.some(stops)
    ? { ...room, members: room.members.map((member) => (stops(member) ? without(member) : member)) }
    : room;
}
