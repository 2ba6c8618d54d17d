/** Changing who sits where between matches. */
import { Random } from '../../../shared/random.ts';
import { waitingPlayers } from '../state/auto-seat.ts';
import { mapTables, memberOf, type Room, type RoomSeat, withTable } from '../state/room.ts';
import { seatsOf, withSeat } from '../state/seats.ts';

/** Each player with no seat takes that of whoever has played the most matches, if that is more than they have played. */
export function rotateIn(room: Room): Room {
  const waiting = waitingPlayers(room).sort((one, other) => one.tally.matches - other.tally.matches);
  const rotated = waiting.reduce((table, member) => {
    const played = ({ holder }: RoomSeat): number => {
      const seated = memberOf(room, holder?.member);
      return seated?.role === 'player' && seatsOf(table, seated.id).length === 1 ? seated.tally.matches : -1;
    };
    const [seat] = table.seats.toSorted((one, other) => played(other) - played(one));
    if (!seat || played(seat) <= member.tally.matches) return table;
    return withSeat(table, seat, { holder: { member: member.id, picked: true, keys: 'arrows' } });
  }, room.tables[0]);
  return withTable(room, rotated);
}

/** Shuffles each table's people over their own seats and the required ones. Programs keep their seats. */
export function shuffleSeats(room: Room): Room {
  const isPersons = ({ holder }: RoomSeat): boolean => memberOf(room, holder?.member)?.role !== 'program';
  const random = new Random(room.random);
  const shuffled = mapTables(room, (table) => {
    const pool = table.seats.filter((seat) => (seat.holder ? isPersons(seat) : seat.required && !seat.placedBot));
    const holders = random.shuffled(pool.map(({ holder }) => holder));
    const seats = table.seats.map((seat) =>
      pool.includes(seat) ? { ...seat, holder: holders[pool.indexOf(seat)] ?? null } : seat,
    );
    return { ...table, seats };
  });
  return { ...shuffled, random: random.state };
}
