import type { TableInfo } from '../../shared/party-protocol.ts';
import type { RoomMessage } from '../../shared/protocol.ts';

/** The tables of the round that count, by id, with those that have finished and closed. */
export function scoredTablesOf({ tables = [], round }: RoomMessage): TableInfo[] {
  const open = tables.filter(({ friendly }) => !friendly);
  const finished = (round?.finished ?? []).map((table) => ({ ...table, over: true as const }));
  const byId = new Map([...open, ...finished].map((table) => [table.id, table]));
  return [...byId.values()].sort((one, other) => one.id - other.id);
}
