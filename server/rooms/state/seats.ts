/** Who sits where. */
import type { SeatId } from '../../../shared/game.ts';
import { KEY_SETS, type KeySet, type MemberId } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { refuse } from '../../../shared/refusals.ts';
import { memberOf, openMatch, type Room, type RoomSeat, withMember } from './room.ts';

export function seatsOf(room: Room, member: MemberId): RoomSeat[] {
  return room.seats.filter((seat) => seat.holder?.member === member);
}

/** The seat, if it is the member's. */
export function ownSeat(room: Room, member: MemberId, id: SeatId): RoomSeat | Refusal {
  const seat = findSeat(room, id);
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
  return !holder || (holder.picked && !openMatch(room)) || memberOf(room, holder.member)?.gone === true;
}

export function sit(room: Room, member: MemberId, id: SeatId, keys?: KeySet): Room | Refusal {
  const seat = findSeat(room, id);
  if (seat instanceof Refusal) return seat;
  const held = seat.holder?.member === member ? seat.holder : undefined;
  if (!held && !isOpen(room, seat)) return refuse('seat-taken', { seat: id });
  if (!held && hasFixedSeat(room, member)) return refuse('match-running');

  const kept = seatsOf(room, member).filter((other) => other !== seat && !other.holder?.picked);
  const spareKeys = held?.keys ?? KEY_SETS.find((set) => kept.every((other) => other.holder?.keys !== set)) ?? 'arrows';
  const seats = room.seats.map((other): RoomSeat => {
    if (other === seat) return { ...seat, holder: { member, picked: false, keys: keys ?? spareKeys } };
    if (other.holder?.member !== member) return other;
    if (other.holder.picked && !(held && keys)) return released(other);
    // Two of a member's seats swap keys, so that one set of keys never drives both.
    return other.holder.keys === keys ? { ...other, holder: { ...other.holder, keys: spareKeys } } : other;
  });
  return withMember({ ...room, seats }, member, { watching: false });
}

export function stand(room: Room, member: MemberId, id: SeatId): Room | Refusal {
  const seat = ownSeat(room, member, id);
  if (seat instanceof Refusal) return seat;
  if (hasFixedSeat(room, member)) return refuse('match-running');
  return withMember(withSeat(room, seat, released(seat)), member, { watching: seatsOf(room, member).length === 1 });
}

function hasFixedSeat(room: Room, member: MemberId): boolean {
  return !!openMatch(room) && seatsOf(room, member).some((seat) => seat.fixed);
}

/** Puts a bot in a seat, in place of whoever is there. `null` takes the bot out again. */
export function placeBot(room: Room, id: SeatId, bot: string | null): Room | Refusal {
  const seat = findSeat(room, id);
  if (seat instanceof Refusal) return seat;
  if (bot !== null && !seat.bots.includes(bot)) return refuse('no-such-bot', { bots: seat.bots.join(', ') || 'none' });
  return withSeat(room, seat, { placedBot: bot, reserved: null, holder: bot === null ? seat.holder : null });
}

/** Reserves a seat for a bot or for a set of keys. With neither, it is an ordinary seat again. */
export function reserve(room: Room, id: SeatId, { bot, keys }: { bot?: string; keys?: KeySet }): Room | Refusal {
  const placed = placeBot(room, id, bot ?? null);
  if (placed instanceof Refusal) return placed;
  const reserved = bot ? 'bot' : (keys ?? null);
  return { ...placed, seats: placed.seats.map((seat) => (seat.id === id ? { ...seat, reserved } : seat)) };
}

/** Takes a member out of their seats. Those are the ones that they get back, and not any that they had given up before. */
export function vacate(room: Room, member: MemberId): Room {
  if (seatsOf(room, member).length === 0) return room;
  const seats = room.seats.map((seat) => {
    if (seat.holder?.member === member) return released(seat);
    return seat.former?.member === member ? { ...seat, former: null } : seat;
  });
  return { ...room, seats };
}

function released(seat: RoomSeat): RoomSeat {
  return { ...seat, holder: null, former: seat.holder };
}

function findSeat(room: Room, id: SeatId): RoomSeat | Refusal {
  const seat = room.seats.find((other) => other.id === id);
  return seat ?? refuse('no-such-seat', { seats: room.seats.map((other) => other.id).join(', ') });
}

export function withSeat(room: Room, seat: RoomSeat, change: Partial<RoomSeat>): Room {
  return { ...room, seats: room.seats.map((other) => (other === seat ? { ...seat, ...change } : other)) };
}
