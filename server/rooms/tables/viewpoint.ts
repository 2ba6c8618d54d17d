/** Which table each member is shown, and which one the big screen features. */
import type { MemberId } from '../../../shared/protocol.ts';
import type { TableStatus } from '../../../shared/table-rules.ts';
import {
  type Context,
  matchAt,
  memberOf,
  openRound,
  type Room,
  scoredTables,
  type Table,
  withRound,
} from '../state/room.ts';
import { tableOf } from '../state/seats.ts';
import { playTime } from './play-time.ts';
import { isCovered, isSecret } from './secrecy.ts';

/** How long a table is featured at least, and how long it stays once it has finished. */
export const FEATURE_MS = 15_000;
const LINGER_MS = 3000;

export interface Viewpoint {
  readonly table: Table;
  readonly covered: boolean;
}

export function viewpointOf(room: Room, member: MemberId | null): Viewpoint {
  if (room.tables.length === 1 && !isSecret(room)) return { table: room.tables[0], covered: false };
  const watched = openRound(room) && tableWith(room, memberOf(room, member)?.watches);
  const table = watched ?? tableOf(room, member) ?? tableWith(room, room.round?.featured.match) ?? room.tables[0];
  return { table, covered: isCovered(room, table, member) };
}

export function tableWith({ tables }: Room, number: number | undefined): Table | undefined {
  return number === undefined ? undefined : tables.find(({ match }) => match?.number === number);
}

export function statusOf(room: Room, table: Table, context: Context): TableStatus {
  const [{ game }, match] = [room.choice, matchAt(table, context)];
  if (!match || match.result) return { progress: 1 };
  return (
    context.games.attempt(game, () => context.games.rules(game).tables?.status?.(match.state), undefined) ?? {
      progress: 0,
    }
  );
}

/** Moves on to the scored table where most is happening. */
export function feature(room: Room, context: Context): Room {
  const round = openRound(room);
  if (!round?.isShared) return room;
  const now = playTime(room, context.now);
  const shown = tableWith(room, round.featured.match)?.match;
  const until = shown?.endedAt == null ? round.featured.since + FEATURE_MS : shown.endedAt + LINGER_MS;
  if (shown && now < until) return room;
  const rated = scoredTables(room).map((table) => {
    const { progress, action = progress } = statusOf(room, table, context);
    return { match: table.match.number, action };
  });
  const [busiest] = rated.sort((one, other) => other.action - one.action);
  return busiest ? withRound(room, { featured: { match: busiest.match, since: now } }) : room;
}
