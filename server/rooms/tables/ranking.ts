/** The live ranking of a round, and the part of it that each member is sent. */
import type { RankingMessage, RankingRow } from '../../../shared/party-protocol.ts';
import type { MemberId } from '../../../shared/protocol.ts';
import { compareOrders, resultSoFar } from '../../matches/state/result.ts';
import { pointsFor } from '../party/points.ts';
import {
  type Context,
  isRunning,
  matchAt,
  memberOf,
  type Room,
  type Round,
  scoredTables,
  type TableResult,
} from '../state/room.ts';
import { holdersAt, tableOf } from '../state/seats.ts';
import { bestRating, placesOf } from './places.ts';
import { statusOf } from './viewpoint.ts';

/** A phone is sent the first rows, and this many on each side of its own. */
const LEADERS = 3;
const NEIGHBOURS = 2;
/** Someone who has no row is sent the first ones. */
const ROWS_WITHOUT_OWN = 7;
/** While a round is played, a big screen has room for this many rows beside the board. */
const BIG_SCREEN_ROWS = 10;

interface Entry {
  readonly row: Omit<RankingRow, 'place'>;
  readonly order: readonly number[];
  readonly members: readonly MemberId[];
}

/** Returns each member's message. Those who get the whole ranking share one. */
export function rankingMessages(
  room: Room,
  round: Round,
  context: Context,
): (member: MemberId | null) => RankingMessage {
  const removed = new Set(room.departed.flatMap(({ id, removed }) => (removed ? id : [])));
  const entries = (round.kind === 'arena' ? arenaEntries(room, round) : roundEntries(room, round, context))
    .filter(({ row }) => !row.member || !removed.has(row.member))
    .sort((one, other) => compareOrders(other.order, one.order));
  const rows = entries.map(({ row, order }) => ({
    place: 1 + entries.findIndex((other) => compareOrders(other.order, order) === 0),
    ...row,
  }));
  const percent = room.tables.map((table) => [table.id, Math.round(100 * statusOf(room, table, context).progress)]);
  const whole: RankingMessage = { type: 'ranking', total: rows.length, rows, progress: Object.fromEntries(percent) };
  // Tables that race on one puzzle each have a lane.
  const hasLanes = round.plan?.samePuzzle && !rows[0]?.member;
  const onBigScreen = round.over || hasLanes ? whole : { ...whole, rows: rows.slice(0, BIG_SCREEN_ROWS) };
  return (member) => {
    const table = tableOf(room, member);
    const index = entries.findIndex(({ members }) => member && members.includes(member));
    if (memberOf(room, member)?.role === 'display') return onBigScreen;
    if (member === room.host && index < 0 && !table) return whole;
    const isNear = (at: number): boolean =>
      index < 0 ? at < ROWS_WITHOUT_OWN : at < LEADERS || Math.abs(at - index) <= NEIGHBOURS;
    const near = rows.filter((_, at) => isNear(at));
    return {
      type: 'ranking',
      total: rows.length,
      rows: near,
      ...(index >= 0 && { own: near.indexOf(rows[index] as RankingRow) }),
      ...(!(table && isRunning(table)) && { progress: whole.progress }),
    };
  };
}

function arenaEntries(room: Room, { points }: Round): Entry[] {
  const ids = [...new Set([...room.tables.flatMap(holdersAt), ...Object.keys(points)])];
  return ids.map((member) => {
    const [score, table] = [points[member] ?? 0, tableOf(room, member)];
    return { row: { ...(table && { table: table.id }), member, score }, order: [score], members: [member] };
  });
}

/** The tables that are still playing are placed as if they ended now. */
function roundEntries(room: Room, { results: finished, plan }: Round, context: Context): Entry[] {
  const ranking = plan?.ranking ?? 'seats';
  const results = [...finished, ...resultsSoFar(room, context)];
  const done = (id: number): { done?: true } => (finished.some(({ table }) => table === id) ? { done: true } : {});
  const places = placesOf(results, ranking);
  if (ranking === 'tables') {
    return results.map((result) => {
      const [{ table }, { score, order }] = [result, bestRating(result)];
      const members = places.filter((place) => place.table === table).map(({ member }) => member);
      return { row: { table, score, ...done(table) }, order, members };
    });
  }
  return places
    .filter((place) => places.find(({ member }) => member === place.member) === place)
    .map((place) => {
      const { table, member, score, rank } = place;
      const order = ranking === 'seats' ? [pointsFor(place), score] : [-rank];
      return { row: { table, member, score, ...done(table) }, order, members: [member] };
    });
}

export function resultsSoFar(room: Room, context: Context): TableResult[] {
  const [{ game }, { games }, together] = [room.choice, context, room.round?.plan?.ranking === 'tables'];
  return scoredTables(room).flatMap((table) => {
    const match = matchAt(table, context);
    const result =
      match && (match.result ?? games.attempt(game, () => resultSoFar(match, games.rules(game), together), null));
    return result ? { ...result, table: table.id } : [];
  });
}
