/** Who sits where. */
import type { SeatId } from '../../../shared/game.ts';
import { KEY_SETS, type KeySet, type MemberId } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { memoized } from './memoized.ts';
import {
  isRunning,
  mapTables,
  memberOf,
  openRound,
  type Room,
  type RoomSeat,
  type Table,
  withMember,
  withTable,
} from './room.ts';

export function seatsOf({ seats }: Table, member: MemberId): RoomSeat[] {
  return seats.filter((seat) => seat.holder?.member === member);
}

/** Those who hold a table's seats. */
export const holdersAt = memoized(({ seats }: Table): readonly MemberId[] => [
  ...new Set(seats.flatMap(({ holder }) => holder?.member ?? [])),
]);

const tablesByMember = memoized(
  (tables: readonly Table[]) => new Map(tables.flatMap((table) => holdersAt(table).map((id) => [id, table]))),
);

/** The table at which a member has a seat. Nobody has seats at two. */
export function tableOf({ tables }: Room, member: MemberId | null): Table | undefined {
  return member ? tablesByMember(tables).get(member) : undefined;
}

/** The seat, if it is the member's. */
export function ownSeat(room: Room, member: MemberId, id: SeatId): RoomSeat | Refusal {
  const seat = findSeat(tableOf(room, member) ?? room.tables[0], id);
  return seat instanceof Refusal || seat.holder?.member === member ? seat : refuse('not-your-seat', { seat: id });
}

/** The bot that plays a seat now, if any: one that fills it, or one that stands in for its holder. */
export function botIn(room: Room, seat: RoomSeat): string | null {
  const holder = memberOf(room, seat.holder?.member);
  const needed = holder ? seat.standIn && holder.awaySince !== null : seat.required || seat.placedBot !== null;
  return needed ? (seat.placedBot ?? seat.bots[0] ?? null) : null;
}

/** Whether someone who asks for this seat gets it. A seat that the room picked can be taken only between matches. */
export function isOpen(room: Room, { holder }: RoomSeat): boolean {
  return !holder || (holder.picked && !openRound(room)) || memberOf(room, holder.member)?.gone === true;
}

export function sit(room: Room, table: Table, member: MemberId, id: SeatId, keys?: KeySet): Room | Refusal {
  const seat = findSeat(table, id);
  if (seat instanceof Refusal) return seat;
  const held = seat.holder?.member === member ? seat.holder : undefined;
  if (!held && !isOpen(room, seat)) return refuse('seat-taken', { seat: id });
  if (!held && hasFixedSeat(room, member)) return refuse('match-running');

  const kept = seatsOf(table, member).filter((other) => other !== seat && !other.holder?.picked);
  const spareKeys = held?.keys ?? KEY_SETS.find((set) => kept.every((other) => other.holder?.keys !== set)) ?? 'arrows';
  const seats = table.seats.map((other): RoomSeat => {
    if (other === seat) return { ...seat, holder: { member, picked: false, keys: keys ?? spareKeys } };
    if (other.holder?.member !== member) return other;
    if (other.holder.picked && !(held && keys)) return released(other);
    // Two of a member's seats swap keys, so that one set of keys never drives both.
    return other.holder.keys === keys ? { ...other, holder: { ...other.holder, keys: spareKeys } } : other;
  });
  const elsewhere = tableOf(room, member)?.id === table.id ? room : vacate(room, member);
  return withMember(withTable(elsewhere, { ...table, seats }), member, { watching: false });
}

export function stand(room: Room, member: MemberId, id: SeatId): Room | Refusal {
  const seat = ownSeat(room, member, id);
  if (seat instanceof Refusal) return seat;
  if (hasFixedSeat(room, member)) return refuse('match-running');
  const table = tableOf(room, member) as Table;
  const watching = seatsOf(table, member).length === 1;
  return withMember(withTable(room, withSeat(table, seat, released(seat))), member, { watching });
}

export function hasFixedSeat(room: Room, member: MemberId): boolean {
  const table = tableOf(room, member);
  return !!table && isRunning(table) && seatsOf(table, member).some((seat) => seat.fixed);
}

/** Puts a bot in a seat of every table, in place of whoever is there. `null` takes the bot out again. */
export function placeBot(room: Room, id: SeatId, bot: string | null): Room | Refusal {
  const seat = findSeat(room.tables[0], id);
  if (seat instanceof Refusal) return seat;
  if (bot !== null && !seat.bots.includes(bot)) return refuse('no-such-bot', { bots: seat.bots.join(', ') || 'none' });
  return atEveryTable(room, id, { placedBot: bot, reserved: null, ...(bot !== null && { holder: null }) });
}

/** Reserves a seat for a bot or for a set of keys. With neither, it is an ordinary seat again. */
export function reserve(room: Room, id: SeatId, { bot, keys }: { bot?: string; keys?: KeySet }): Room | Refusal {
  const placed = placeBot(room, id, bot ?? null);
  return placed instanceof Refusal ? placed : atEveryTable(placed, id, { reserved: bot ? 'bot' : (keys ?? null) });
}

function atEveryTable(room: Room, id: SeatId, change: Partial<RoomSeat>): Room {
  return mapTables(room, (table) => withSeat(table, findSeat(table, id) as RoomSeat, change));
}

/** Takes a member out of their seats. Those are the ones that they get back, and not any that they had given up before. */
export function vacate(room: Room, member: MemberId): Room {
  const table = tableOf(room, member);
  if (!table) return room;
  const seats = table.seats.map((seat) => {
    if (seat.holder?.member === member) return released(seat);
    return seat.former?.member === member ? { ...seat, former: null } : seat;
  });
  return withTable(room, { ...table, seats });
}

function released(seat: RoomSeat): RoomSeat {
  return { ...seat, holder: null, former: seat.holder };
}

function findSeat({ seats }: Table, id: SeatId): RoomSeat | Refusal {
  return (
    seats.find((seat) => seat.id === id) ?? refuse('no-such-seat', { seats: seats.map((seat) => seat.id).join(', ') })
  );
}

export function withSeat(table: Table, seat: RoomSeat, change: Partial<RoomSeat>): Table {
  return { ...table, seats: table.seats.map((other) => (other.id === seat.id ? { ...other, ...change } : other)) };
}
