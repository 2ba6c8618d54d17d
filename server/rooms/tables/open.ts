/** Opening tables, each with the seats of the lobby and a match of its own, and closing them again. */
import type { TableId } from '../../../shared/party-protocol.ts';
import type { MemberId } from '../../../shared/protocol.ts';
import { Random } from '../../../shared/random.ts';
import { isFree, seatNewcomer } from '../state/auto-seat.ts';
import { type Room, type RoomSeat, type Table, type TableMatch, withRound } from '../state/room.ts';
import { holdersAt, seatsOf, tableOf, vacate, withSeat } from '../state/seats.ts';

export function drawSeed(random: Random): number {
  return random.below(2 ** 21) * 2 ** 32 + random.below(2 ** 32);
}

export function newTableMatch(number: number, friendly: boolean, random: Random): TableMatch {
  const seeds = { game: drawSeed(random), bots: drawSeed(random) };
  return { number, seeds, friendly, waiting: null, cutShort: false, standings: null, endedAt: null };
}

/** The seats that a member asked for by name. They keep those from table to table. */
export function chosenSeats(room: Room, member: MemberId): RoomSeat[] {
  const table = tableOf(room, member);
  return table ? seatsOf(table, member).filter(({ holder }) => !holder?.picked) : [];
}

/** A table with the host's bots and reservations, at which these members have the seats that they asked for. */
function tableFor(room: Room, id: TableId, members: readonly MemberId[]): Table {
  const seats = room.tables[0].seats.map((seat) => ({ ...seat, holder: null, former: null }));
  return members.flatMap((member) => chosenSeats(room, member)).reduce(carrySeat, { id, seats, match: null });
}

/** Gives the holder of a seat at another table the same seat here, or else any that is free. */
export function carrySeat(table: Table, { id, holder }: RoomSeat): Table {
  const free = table.seats.filter(isFree);
  const seat = free.find((one) => one.id === id) ?? free[0];
  return seat ? withSeat(table, seat, { holder }) : table;
}

/** The seats that the lobby has after a round. */
export function lobbySeats(room: Room): readonly RoomSeat[] {
  return room.tables.length === 1 ? room.tables[0].seats : tableFor(room, 1, room.tables.flatMap(holdersAt)).seats;
}

export interface Group {
  readonly members: readonly MemberId[];
  readonly friendly: boolean;
}

/** Opens a table for each group, whose members leave any other. The tables that are not `kept` are closed. */
export function openTables(room: Room, groups: readonly Group[], kept: (table: Table) => boolean): Room {
  if (groups.length === 0) return room;
  const random = new Random(room.random);
  const others = groups
    .flatMap(({ members }) => members)
    .reduce(vacate, room)
    .tables.filter(kept);
  // The ranking names a table that has finished by its id, even after its people have moved on.
  const taken = new Set([...others.map(({ id }) => id), ...(room.round?.results ?? []).map(({ table }) => table)]);
  let id = 0;
  const opened = groups.map(({ members, friendly }, index): Table => {
    do id++;
    while (taken.has(id));
    const table = tableFor(room, id, members);
    const seated = members.filter((member) => !holdersAt(table).includes(member)).reduce(seatNewcomer, table);
    return { ...seated, match: newTableMatch(room.matches + index + 1, friendly, random) };
  });
  const tables = [...others, ...opened].sort((one, other) => one.id - other.id) as [Table, ...Table[]];
  return { ...room, tables, matches: room.matches + opened.length, random: random.state };
}

/** Opens more tables in a round that is running. */
export function openMore(room: Room, groups: readonly Group[]): Room {
  return withRound(openTables(room, groups, isInUse), { isShared: true });
}

/** Closes the tables that are not `kept`, unless that would leave none. */
export function closeTables(room: Room, kept: (table: Table) => boolean): Room {
  const [first, ...others] = room.tables.filter(kept);
  return first && others.length + 1 < room.tables.length ? { ...room, tables: [first, ...others] } : room;
}

/** A table that has finished stays for as long as anyone sits at it. */
export function isInUse(table: Table): boolean {
  return !table.match?.standings || holdersAt(table).length > 0;
}
