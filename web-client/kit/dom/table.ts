import type { SeatId } from '../../../shared/game.ts';
import type { Table } from '../game-client.ts';

/** A table of any game. */
export type AnyTable = Pick<Table<unknown, never>, 'occupants' | 'stage' | 'replay'>;

/** The first seat that this page controls. A watcher, a big screen and a replay have none. */
export function ownSeat(table: AnyTable): SeatId | undefined {
  return table.occupants.value.find(({ mine }) => mine)?.seat;
}

export function takesInput({ stage }: AnyTable): boolean {
  return stage.value === 'countdown' || stage.value === 'playing';
}

/** A screen in plain JavaScript has no type checker to say that it left an argument out. */
export function checkArguments(name: string, element: unknown, table: Partial<AnyTable>, callback: unknown): void {
  if (!(element instanceof Element && table?.stage && typeof callback === 'function'))
    throw new TypeError(`${name} takes an element, the table and a function.`);
}
