/** Placing people against each other, within their tables or across them. */
import type { TableId } from '../../../shared/party-protocol.ts';
import type { MemberId, Placing } from '../../../shared/protocol.ts';
import type { Ranking, Rating } from '../../../shared/table-rules.ts';
import { compareOrders, ranksOf, UNRATED } from '../../matches/state/result.ts';
import type { TableResult } from '../state/room.ts';

/** One seat of one person, and the ranks of the field that it is placed in, its own included. */
export interface Place extends Pick<Placing, 'rank' | 'score' | 'played'> {
  readonly table: TableId;
  readonly member: MemberId;
  readonly field: readonly number[];
}

export function placesOf(results: readonly TableResult[], ranking: Ranking = 'seats'): Place[] {
  const within = results.flatMap((result) => withinTable(result, results.length > 1));
  if (ranking === 'seats' || results.length < 2) return within;
  const entries = results.flatMap((result) => {
    const own = within.filter(({ table }) => table === result.table);
    if (ranking === 'tables') return [{ rating: bestRating(result), places: own }];
    return own.map((place) => ({ rating: result.ratings?.[place.member] ?? UNRATED, places: [place] }));
  });
  const field = ranksOf(entries.map(({ rating }) => rating));
  // If all are level, it matters only whether they won.
  if (field.every((rank) => rank === 1)) return within;
  return entries.flatMap(({ rating: { score }, places }, index) =>
    places.map((place) => ({ ...place, rank: field[index] ?? 1, score, field })),
  );
}

/** A smaller table has more bots. They are left out of its field when there are other tables, so that all are worth the same. */
function withinTable({ table, standings }: TableResult, hasOthers: boolean): Place[] {
  const people = standings.filter(({ member }) => member);
  const field = (hasOthers && people.length > 1 ? people : standings).map(({ rank }) => rank);
  return people.map(({ member, rank, score, played }) => ({
    table,
    member: member as MemberId,
    rank,
    score,
    played,
    field,
  }));
}

/** The rating of a table whose people win or lose together. Those who left it early are not asked. */
export function bestRating({ standings, ratings }: TableResult): Rating {
  const stayed = standings.flatMap(({ member, left }) => (member && !left && ratings?.[member]) || []);
  return stayed.sort((one, other) => compareOrders(other.order, one.order))[0] ?? UNRATED;
}

export function leadingTable(results: readonly TableResult[], ranking?: Ranking): TableId | undefined {
  return placesOf(results, ranking).sort((one, other) => one.rank - other.rank || other.score - one.score)[0]?.table;
}
