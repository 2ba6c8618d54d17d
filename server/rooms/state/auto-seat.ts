/** Seating players who have not asked for a seat. */
import { type Member, memberOf, openMatch, type Room, type RoomSeat } from './room.ts';
import { seatsOf, withSeat } from './seats.ts';

/** Gives a free seat to each player who has none. Between matches, the seat of someone who is gone counts as free. */
export function seatWaiting(room: Room): Room {
  return room.members.reduce((next, member) => {
    if (!wantsSeat(next, member)) return next;
    const abandoned = (seat: RoomSeat): boolean => !openMatch(next) && !!memberOf(next, seat.holder?.member)?.gone;
    return pick(next, member, next.seats.find(isFree) ?? next.seats.find(abandoned));
  }, room);
}

/**
 * A newcomer gets all the empty seats that are reserved for keys. If there are none they get one seat, in this order of
 * preference: a free one, one of several that the room picked for another member, or that of a bot that the host placed.
 */
export function seatNewcomer(room: Room, member: Member): Room {
  if (!wantsSeat(room, member)) return room;
  const empty = room.seats.filter(({ holder, reserved }) => !holder && reserved !== 'bot');
  const keyboard = empty.filter(({ reserved }) => reserved);
  if (keyboard.length > 0) return keyboard.reduce((next, seat) => pick(next, member, seat), room);
  const spare = ({ holder }: RoomSeat): boolean => !!holder?.picked && seatsOf(room, holder.member).length > 1;
  return pick(
    room,
    member,
    empty.find(isFree) ?? (openMatch(room) ? undefined : room.seats.findLast(spare)) ?? empty[0],
  );
}

export function waitingPlayers(room: Room): Member[] {
  return room.members.filter((member) => wantsSeat(room, member));
}

function wantsSeat(room: Room, { id, role, awaySince, watching }: Member): boolean {
  return role === 'player' && awaySince === null && !watching && seatsOf(room, id).length === 0;
}

function isFree(seat: RoomSeat): boolean {
  return !seat.holder && !seat.placedBot;
}

function pick(room: Room, member: Member, seat: RoomSeat | undefined): Room {
  if (!seat) return room;
  const keys = seat.reserved && seat.reserved !== 'bot' ? seat.reserved : 'arrows';
  return withSeat(room, seat, { holder: { member: member.id, picked: true, keys } });
}
