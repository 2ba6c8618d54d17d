/** Seating players who have not asked for a seat, at one table. */
import type { MemberId } from '../../../shared/protocol.ts';
import {
  isRunning,
  type Member,
  memberOf,
  onlyHosts,
  type Room,
  type RoomSeat,
  type Table,
  withTable,
} from './room.ts';
import { seatsOf, tableOf, withSeat } from './seats.ts';

/** Gives a free seat to each player who has none. Between matches, the seat of someone who is gone counts as free. */
export function seatWaiting(room: Room): Room {
  const abandoned = ({ holder }: RoomSeat): boolean => !!memberOf(room, holder?.member)?.gone;
  const seated = room.members
    .filter((member) => lacksSeat(room, member))
    .reduce((table, member) => {
      const reclaimed = reclaim(table, member.id);
      if (reclaimed || !isDealtIn(room, member)) return reclaimed ?? table;
      return pick(table, member.id, freeSeat(table) ?? (isRunning(table) ? undefined : table.seats.find(abandoned)));
    }, room.tables[0]);
  return withTable(room, seated);
}

/**
 * A newcomer gets all the empty seats that are reserved for keys, or else one seat, in this order of preference: a free one,
 * one of several that the room picked for another member, or that of a bot that the host placed.
 */
export function seatNewcomer(table: Table, member: MemberId): Table {
  const empty = emptySeats(table);
  const keyboard = empty.filter(({ reserved }) => reserved);
  if (keyboard.length > 0) return keyboard.reduce((next, seat) => pick(next, member, seat), table);
  const spare = ({ holder }: RoomSeat): boolean => !!holder?.picked && seatsOf(table, holder.member).length > 1;
  return pick(
    table,
    member,
    freeSeat(table) ?? (isRunning(table) ? undefined : table.seats.findLast(spare)) ?? empty[0],
  );
}

/** The seats that a newcomer may be given. */
export function emptySeats({ seats }: Table): RoomSeat[] {
  return seats.filter(({ holder, reserved }) => !holder && reserved !== 'bot');
}

export function waitingPlayers(room: Room): Member[] {
  return room.members.filter((member) => isDealtIn(room, member) && lacksSeat(room, member));
}

/** Whether the room gives them a seat without their asking. */
export function isDealtIn(room: Room, { id, role, watching }: Member): boolean {
  return role === 'player' && !watching && !onlyHosts(room, id);
}

export function lacksSeat(room: Room, { id, awaySince, watching }: Member): boolean {
  return awaySince === null && !watching && !tableOf(room, id) && !onlyHosts(room, id);
}

export function isFree(seat: RoomSeat): boolean {
  return !seat.holder && !seat.placedBot;
}

/** In mid-match a seat that nobody has left comes first, since a game may keep a leaver's score or secrets in theirs. */
function freeSeat(table: Table): RoomSeat | undefined {
  const free = table.seats.filter(isFree);
  return (isRunning(table) && free.find(({ former }) => !former)) || free[0];
}

/** Gives back the free seats that the member had last, if there are any. It holds for programs and spectators too. */
export function reclaim(table: Table, member: MemberId): Table | undefined {
  const own = table.seats.filter((seat) => isFree(seat) && seat.former?.member === member);
  if (own.length === 0) return undefined;
  return own.reduce((next, seat) => withSeat(next, seat, { holder: seat.former, former: null }), table);
}

function pick(table: Table, member: MemberId, seat: RoomSeat | undefined): Table {
  if (!seat) return table;
  const keys = seat.reserved && seat.reserved !== 'bot' ? seat.reserved : 'arrows';
  return withSeat(table, seat, { holder: { member, picked: true, keys } });
}
