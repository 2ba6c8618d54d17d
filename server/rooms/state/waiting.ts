/** The deadline for absent players without whom a match cannot go on. It holds for every game. */
import { Refusal } from '../../../shared/refusal.ts';
import { blockingSeats } from '../../matches/state/absences.ts';
import { seatWaiting } from './auto-seat.ts';
import { stopMatch } from './match-control.ts';
import { type Context, memberOf, openMatch, peopleIn, type Room } from './room.ts';
import { vacate } from './seats.ts';

export const WAIT_MS = 30_000;

/** The wait runs only while somebody is here. At its end the absent lose their seats, and a match with no players is stopped. */
export function waitForAbsent(room: Room, context: Context): Room {
  const match = openMatch(room);
  if (!match) return room;
  const seats = context.match && !match.pausedBy && peopleIn(room).length > 0 ? blockingSeats(context.match) : [];
  const holders = room.seats.flatMap(({ id, holder }) => (holder && seats.includes(id) ? [holder.member] : []));
  const members = [...new Set(holders)];
  // The match hears of a return only after the room does.
  if (members.length === 0 || members.some((id) => memberOf(room, id)?.awaySince === null)) {
    return match.waiting ? { ...room, match: { ...match, waiting: null } } : room;
  }
  const until = match.waiting?.until ?? context.now + WAIT_MS;
  if (context.now < until) {
    const isSame = match.waiting?.members.join() === members.join();
    return isSame ? room : { ...room, match: { ...match, waiting: { members, until } } };
  }
  const without = seatWaiting(members.reduce<Room>(vacate, { ...room, match: { ...match, waiting: null } }));
  const next = without.seats.some(({ holder }) => holder) ? without : stopMatch(without, context);
  return next instanceof Refusal ? without : next;
}
