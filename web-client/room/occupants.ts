import { LOOKS, type MemberId, type MemberInfo, type SeatInfo } from '../../shared/protocol.ts';
import type { GameMessages, Occupant } from '../kit/game-client.ts';

/** The members and seats of a room or a replay. */
export interface Seating {
  readonly members: readonly Pick<MemberInfo, 'id' | 'name' | 'colour' | 'away'>[];
  readonly seats: readonly Omit<SeatInfo, 'open'>[];
}

export function occupantsOf(room: Seating, me: MemberId | null, messages: GameMessages): Occupant[] {
  const usedLooks = room.members.map((member) => member.colour);
  const freeLooks = Array.from({ length: LOOKS }, (_, look) => look).filter((look) => !usedLooks.includes(look));
  return room.seats.flatMap(({ id: seat, member: id, bot, keys }, index): Occupant[] => {
    const member = room.members.find((other) => other.id === id);
    if (member)
      return [{ seat, name: member.name, look: member.colour, bot: false, away: member.away, mine: id === me, keys }];
    if (!bot) return [];
    return [
      {
        seat,
        name: botName(room, seat, bot, messages),
        look: freeLooks.shift() ?? index,
        bot: true,
        away: false,
        mine: false,
      },
    ];
  });
}

/** Numbers bots of the same kind, so that their names differ. */
export function botName({ seats }: Seating, seat: string, bot: string, messages: GameMessages): string {
  const alike = seats.filter((other) => other.bot === bot && !other.member);
  const name = messages.bots[bot] ?? bot;
  const place = alike.findIndex(({ id }) => id === seat) + 1;
  return alike.length > 1 && place > 0 ? `${name} ${place}` : name;
}
