import type { TableInfo } from '../../shared/party-protocol.ts';
import type { RoomMessage } from '../../shared/protocol.ts';

/**
 * The tables of the round that count, by id. A finished table empties and closes as its people move on to friendly matches,
 * so it is kept as it was `before`. An arena has only those that are open now.
 */
export function scoredTablesOf({ tables = [], round }: RoomMessage, before: readonly TableInfo[] = []): TableInfo[] {
  const open = tables.filter(({ friendly }) => !friendly);
  if (round?.kind === 'arena') return open;
  const playing = open.filter(({ over }) => !over);
  const finished = before.map((table) => ({ ...table, over: true as const }));
  const byId = new Map([...open, ...finished, ...playing].map((table) => [table.id, table]));
  return [...byId.values()].sort((one, other) => one.id - other.id);
}
