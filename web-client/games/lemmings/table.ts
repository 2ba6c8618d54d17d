import type { SeatId } from '../../../shared/game.ts';
import type { LemmingsInput, LemmingsSignal, LemmingsView } from '../../../shared/games/lemmings/view.ts';
import type { Occupant } from '../../kit/game-client.ts';
import type { PendingTable } from '../../kit/pending.ts';
import { messages } from './i18n/messages.ts';

export type LemmingsTable = PendingTable<LemmingsView, LemmingsInput, LemmingsSignal>;

/** Returns `undefined` for a spectator. */
export function myOccupant(table: LemmingsTable): Occupant | undefined {
  return table.occupants.value.find(({ mine }) => mine);
}

/** The player to watch in a demo or a best moment. */
export function featuredOccupant(table: LemmingsTable): Occupant | undefined {
  return table.occupants.value.find(({ featured }) => featured);
}

export function isAlone(table: LemmingsTable): boolean {
  return table.occupants.value.every(({ mine, away }) => mine || away);
}

export function nameAt(table: LemmingsTable, seat: SeatId | null | undefined): string {
  return table.occupants.value.find((occupant) => occupant.seat === seat)?.name ?? messages.vote.someone;
}

export function send(table: LemmingsTable, input: LemmingsInput): void {
  const me = myOccupant(table);
  if (me && table.stage.value !== 'over') table.send(me.seat, input);
}

/** Whether an input with these fields is pending. It is never `false`, so that an idle control has no `aria-busy`. */
export function isPending(table: LemmingsTable, fields: Partial<LemmingsInput>): true | undefined {
  const matches = (input: Readonly<Record<string, unknown>>): boolean =>
    Object.entries(fields).every(([name, value]) => input[name] === value);
  return table.pending.value.some(matches) || undefined;
}
