import type { LemmingsInput, LemmingsSignal, LemmingsView } from '../../../shared/games/lemmings/view.ts';
import type { Occupant, Table } from '../../kit/game-client.ts';

export type LemmingsTable = Table<LemmingsView, LemmingsInput, LemmingsSignal>;

/** Returns `undefined` for a spectator. */
export function myOccupant(table: LemmingsTable): Occupant | undefined {
  return table.occupants.value.find(({ mine }) => mine);
}

export function send(table: LemmingsTable, input: LemmingsInput): void {
  const me = myOccupant(table);
  if (me && table.stage.value !== 'over') table.send(me.seat, input);
}
