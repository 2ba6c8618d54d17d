/** Giving out looks. A room can have more members than there are looks, so only those at one table are sure to differ. */
import { LOOKS } from '../../../shared/protocol.ts';
import { type Member, type Room, withMember } from './room.ts';
import { holdersAt, tableOf } from './seats.ts';

const ALL_LOOKS = Array.from({ length: LOOKS }, (_, look) => look);

/** A newcomer gets the look that they would like, unless another is rarer in the room. */
export function lookFor(room: Room, wanted?: number): number {
  return rarestLook(room, wanted === undefined ? ALL_LOOKS : [wanted, ...ALL_LOOKS]);
}

function rarestLook({ members }: Room, among: readonly number[] = ALL_LOOKS): number {
  const counts = among.map(
    (look) => members.filter(({ colour, role }) => colour === look && role !== 'display').length,
  );
  return among[counts.indexOf(Math.min(...counts))] ?? 0;
}

/** Whoever has just been seated gets another look if someone at their table already has theirs. */
export function separateLooks(before: Room, room: Room): Room {
  if (room.tables === before.tables) return room;
  const changed = room.tables.filter(({ seats }) => before.tables.every((old) => old.seats !== seats));
  return changed.reduce((next, table) => {
    const isNew = ({ id }: Member): number => Number(tableOf(before, id)?.id !== table.id);
    const seated = room.members.filter(({ id }) => holdersAt(table).includes(id));
    return separate(
      next,
      seated.sort((one, other) => isNew(one) - isNew(other)),
    );
  }, room);
}

function separate(room: Room, seated: readonly Member[]): Room {
  const taken = new Set(seated.map(({ colour }) => colour));
  const clashing = seated.filter((member) => seated.find(({ colour }) => colour === member.colour) !== member);
  return clashing.reduce((next, { id }) => {
    const free = ALL_LOOKS.filter((look) => !taken.has(look));
    if (free.length === 0) return next;
    const colour = rarestLook(next, free);
    taken.add(colour);
    return withMember(next, id, { colour });
  }, room);
}
