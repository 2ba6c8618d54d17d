/** Changing who sits where between matches. */
import { Random } from '../../../shared/random.ts';
import { waitingPlayers } from '../state/auto-seat.ts';
import { memberOf, type Room, type RoomSeat } from '../state/room.ts';
import { seatsOf, withSeat } from '../state/seats.ts';

/** Someone who has been waiting takes the seat of whoever has played most, if that is more than they have. */
export function rotateIn(room: Room): Room {
  const waiting = waitingPlayers(room).sort((one, other) => one.tally.matches - other.tally.matches);
  return waiting.reduce((next, member) => {
    const played = ({ holder }: RoomSeat): number => {
      const sitter = memberOf(next, holder?.member);
      return sitter?.role === 'player' && seatsOf(next, sitter.id).length === 1 ? sitter.tally.matches : -1;
    };
    const [seat] = next.seats.toSorted((one, other) => played(other) - played(one));
    if (!seat || played(seat) <= member.tally.matches) return next;
    return withSeat(next, seat, { holder: { member: member.id, picked: true, keys: 'arrows' } });
  }, room);
}

/** Deals the seats that people hold, and those that must be filled, among the same people. Programs stay put. */
export function shuffleSeats(room: Room): Room {
  const isPersons = ({ holder }: RoomSeat): boolean => memberOf(room, holder?.member)?.role !== 'program';
  const pool = room.seats.filter((seat) => (seat.holder ? isPersons(seat) : seat.required && !seat.placedBot));
  const random = new Random(room.random);
  const holders = random.shuffled(pool.map(({ holder }) => holder));
  const seats = room.seats.map((seat) =>
    pool.includes(seat) ? { ...seat, holder: holders[pool.indexOf(seat)] ?? null } : seat,
  );
  return { ...room, seats, random: random.state };
}
