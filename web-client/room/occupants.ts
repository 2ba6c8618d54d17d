import { LOOKS, type MemberId, type MemberInfo, type SeatInfo } from '../../shared/protocol.ts';
import type { GameMessages, Occupant } from '../kit/game-client.ts';

/** The members and seats of a room or a replay. */
export interface Seating {
  readonly members: readonly Pick<MemberInfo, 'id' | 'name' | 'colour' | 'away'>[];
  readonly seats: readonly Omit<SeatInfo, 'open'>[];
}

/** A member's first seat has their name and look. Their other seats are other people on their keyboard. */
export function occupantsOf(room: Seating, me: MemberId | null, messages: GameMessages): Occupant[] {
  const spare = spareLooks(room);
  return room.seats.flatMap(({ id: seat, member: id, bot, keys }, index): Occupant[] => {
    const member = room.members.find((other) => other.id === id);
    if (member) {
      const place = room.seats.slice(0, index + 1).filter((other) => other.member === id).length;
      const own =
        place === 1
          ? { name: member.name, look: member.colour }
          : { name: `${member.name} (${place})`, look: spare.shift() ?? index };
      return [{ seat, ...own, bot: false, away: member.away, mine: id === me, keys }];
    }
    if (!bot) return [];
    const name = botName(room, seat, bot, messages);
    return [{ seat, name, look: spare.shift() ?? index, bot: true, away: false, mine: false }];
  });
}

/** The looks that no seated member has, with those that nobody has first. */
function spareLooks({ members, seats }: Seating): number[] {
  const seated = members.filter(({ id }) => seats.some(({ member }) => member === id));
  const unusedBy = (people: Seating['members']): number[] =>
    Array.from({ length: LOOKS }, (_, look) => look).filter((look) => people.every(({ colour }) => colour !== look));
  return [...new Set([...unusedBy(members), ...unusedBy(seated)])];
}

/** Bots of the same kind have their seats' numbers, which stay the same when another bot takes a leaver's seat. */
function botName({ seats }: Seating, seat: string, bot: string, messages: GameMessages): string {
  const alike = seats.filter((other) => other.bot === bot && !other.member);
  const name = messages.bots[bot] ?? bot;
  const place = /\d+$/.exec(seat)?.[0] ?? seats.findIndex(({ id }) => id === seat) + 1;
  return alike.length > 1 ? `${name} ${place}` : name;
}
