/** Who a room's screens count as playing. */
import type { MemberInfo, RoomMessage } from '../../shared/protocol.ts';

/** Everyone but big screens, and a host who runs the room without a seat. */
export function guestsOf(room: RoomMessage): MemberInfo[] {
  return room.members.filter((member) => member.role !== 'display' && !isSeatlessHost(room, member));
}

export function isSeatlessHost({ host, settings, seats }: RoomMessage, { id }: MemberInfo): boolean {
  return id === host && !settings.hostPlays && seats.every(({ member }) => member !== id);
}

/** Those whom Start would deal to a table. */
export function playersOf(room: RoomMessage): MemberInfo[] {
  return guestsOf(room).filter((member) => !member.away && !isSittingOut(room, member));
}

/** A spectator or a program is dealt in only once it has taken a seat. */
export function isSittingOut({ seats }: RoomMessage, { id, role, sittingOut }: MemberInfo): boolean {
  return sittingOut ?? (role !== 'player' && seats.every(({ member }) => member !== id));
}
