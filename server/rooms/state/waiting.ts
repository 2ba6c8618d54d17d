/** The deadline for absent players without whom a match cannot go on. It holds for every game. */
import { Refusal } from '../../../shared/refusal.ts';
import { blockingSeats } from '../../matches/state/absences.ts';
import { seatPlayers } from '../tables/latecomers.ts';
import { stopRound } from '../tables/round-end.ts';
import {
  type Context,
  isRunning,
  matchAt,
  memberOf,
  type PlayingTable,
  peopleIn,
  type Room,
  withMatch,
  withTable,
} from './room.ts';
import { holdersAt, vacate } from './seats.ts';

export const WAIT_MS = 30_000;

/** The wait runs only while somebody is here. At its end the absent lose their seats, and a lone match with no players is stopped. */
export function waitForAbsent(room: Room, context: Context): Room {
  const mayWait = !room.round?.pausedBy && peopleIn(room).length > 0;
  return room.tables.filter(isRunning).reduce((next, table) => waitAt(next, table, mayWait, context), room);
}

function waitAt(room: Room, table: PlayingTable, mayWait: boolean, context: Context): Room {
  const [match, { waiting }] = [matchAt(table, context), table.match];
  const seats = match && mayWait ? blockingSeats(match) : [];
  const holders = table.seats.flatMap(({ id, holder }) => (holder && seats.includes(id) ? [holder.member] : []));
  const members = [...new Set(holders)];
  const withoutWait = (): Room => withTable(room, withMatch(table, { waiting: null }));
  // The match hears of a return only after the room does.
  if (members.length === 0 || members.some((id) => memberOf(room, id)?.awaySince === null)) {
    return waiting ? withoutWait() : room;
  }
  const until = waiting?.until ?? context.now + WAIT_MS;
  if (context.now < until) {
    const isSame = waiting?.members.join() === members.join();
    return isSame ? room : withTable(room, withMatch(table, { waiting: { members, until } }));
  }
  const vacated = members.reduce(vacate, withoutWait());
  if (vacated.round?.isShared) return vacated;
  const without = seatPlayers(vacated, context.now);
  const next = holdersAt(without.tables[0]).length > 0 ? without : stopRound(without, context);
  return next instanceof Refusal ? without : next;
}
