/** Dealing in again those whose table has finished: for points in an arena, and for a friendly match in a cup or a night. */
import { Random } from '../../../shared/random.ts';
import type { Time } from '../../clock.ts';
import { type Member, memberOf, openRound, type PlayTime, type Room, type Table } from '../state/room.ts';
import { holdersAt, tableOf } from '../state/seats.ts';
import { stopWatching } from './commands.ts';
import { groupsOf } from './groups.ts';
import { hasTimeForMatch, seatLate } from './latecomers.ts';
import { openMore } from './open.ts';
import { playTime } from './play-time.ts';
import { tableWith } from './viewpoint.ts';

/** How long a table sees its result before it is dealt in again. An arena waits longer, so that there are others to meet. */
export const REDEAL_MS = { friendly: 8000, arena: 10_000 };
/** When one table is due, those that finished at least this long ago are dealt with it. */
const RESULT_SEEN_MS = 3000;

/** When the players of a table that has finished are dealt in again, if they are without asking. */
export function redealAt(room: Room, table: Table): PlayTime | undefined {
  const [round, endedAt] = [openRound(room), table.match?.endedAt];
  if (!round || endedAt == null || (round.kind !== 'arena' && !room.schedule)) return undefined;
  const at = endedAt + (round.kind === 'arena' ? REDEAL_MS.arena : REDEAL_MS.friendly);
  return hasTimeForMatch(room, at) ? at : undefined;
}

export function redeal(before: Room, now: Time): Room {
  const [round, time] = [openRound(before), playTime(before, now)];
  if (!round?.plan || !round.isShared) return before;
  const isDue = (table?: Table): boolean => !table || (redealAt(before, table) ?? Infinity) <= time;
  // When a watched table closes, its watchers are back at their own, and are dealt in with the others.
  const room = stopWatching(before, ({ id, watches }) => isDue(tableWith(before, watches)) && !!tableOf(before, id));
  if (!hasTimeForMatch(room, time)) return room;
  const waitingAt = (table: Table): Member[] =>
    holdersAt(table)
      .flatMap((id) => memberOf(room, id) ?? [])
      .filter(({ absent, watches }) => !absent && watches === undefined);
  if (!room.tables.some((table) => isDue(table) && waitingAt(table).length > 0)) return room;
  const waiting = room.tables
    .filter(({ match }) => (match?.endedAt ?? Infinity) + RESULT_SEEN_MS <= time)
    .flatMap(waitingAt);
  const [lone] = waiting;
  if (lone?.role === 'player' && waiting.length === 1) return seatLate(room, lone, round.plan, now, true);
  const random = new Random(room.random);
  const groups = groupsOf(room, waiting, round.plan, random, round.points);
  return openMore(
    { ...room, random: random.state },
    groups.map((members) => ({ members, friendly: round.kind !== 'arena' })),
  );
}
