/** Seating players who have not asked for a seat. */
import { type Member, memberOf, openMatch, type Room, type RoomSeat } from './room.ts';
import { seatsOf, withSeat } from './seats.ts';

/** Gives a free seat to each player who has none. Between matches, the seat of someone who is gone counts as free. */
export function seatWaiting(room: Room): Room {
  return room.members.reduce((next, member) => {
    const reclaimed = reclaim(next, member);
    if (reclaimed || !wantsSeat(next, member)) return reclaimed ?? next;
    const abandoned = (seat: RoomSeat): boolean => !openMatch(next) && !!memberOf(next, seat.holder?.member)?.gone;
    return pick(next, member, freeSeat(next) ?? next.seats.find(abandoned));
  }, room);
}

/**
 * Someone who returns gets their seats back. A newcomer gets all the empty seats that are reserved for keys, or else one
 * seat, in this order of preference: a free one, one of several that the room picked for another member, or that of a bot that the host placed.
 */
export function seatNewcomer(room: Room, member: Member): Room {
  const reclaimed = reclaim(room, member);
  if (reclaimed || !wantsSeat(room, member)) return reclaimed ?? room;
  const empty = room.seats.filter(({ holder, reserved }) => !holder && reserved !== 'bot');
  const keyboard = empty.filter(({ reserved }) => reserved);
  if (keyboard.length > 0) return keyboard.reduce((next, seat) => pick(next, member, seat), room);
  const spare = ({ holder }: RoomSeat): boolean => !!holder?.picked && seatsOf(room, holder.member).length > 1;
  return pick(room, member, freeSeat(room) ?? (openMatch(room) ? undefined : room.seats.findLast(spare)) ?? empty[0]);
}

export function waitingPlayers(room: Room): Member[] {
  return room.members.filter((member) => wantsSeat(room, member));
}

function wantsSeat(room: Room, member: Member): boolean {
  return member.role === 'player' && lacksSeat(room, member);
}

function lacksSeat(room: Room, { id, awaySince, watching }: Member): boolean {
  return awaySince === null && !watching && seatsOf(room, id).length === 0;
}

function isFree(seat: RoomSeat): boolean {
  return !seat.holder && !seat.placedBot;
}

/** In mid-match a seat that nobody has left comes first, since a game may keep a leaver's score or secrets in theirs. */
function freeSeat(room: Room): RoomSeat | undefined {
  const free = room.seats.filter(isFree);
  return (openMatch(room) && free.find(({ former }) => !former)) || free[0];
}

/** Gives back the free seats that the member had last, if there are any. It holds for programs and spectators too. */
function reclaim(room: Room, member: Member): Room | undefined {
  const own = room.seats.filter((seat) => isFree(seat) && seat.former?.member === member.id);
  if (own.length === 0 || !lacksSeat(room, member)) return undefined;
  return own.reduce((next, seat) => withSeat(next, seat, { holder: seat.former, former: null }), room);
}

function pick(room: Room, member: Member, seat: RoomSeat | undefined): Room {
  if (!seat) return room;
  const keys = seat.reserved && seat.reserved !== 'bot' ? seat.reserved : 'arrows';
  return withSeat(room, seat, { holder: { member: member.id, picked: true, keys } });
}
