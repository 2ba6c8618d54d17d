/** Keeping what one table has found out from the tables that are still playing the same puzzle. */
import type { MemberId } from '../../../shared/protocol.ts';
import { isRunning, onlyHosts, openRound, type Room, scoredTables, type Table } from '../state/room.ts';
import { holdersAt, tableOf } from '../state/seats.ts';

/** A final has one table that counts, and a friendly match has a puzzle of its own. */
export function isSecret(room: Room): boolean {
  const round = openRound(room);
  return !!round?.plan?.samePuzzle && (round.kind === 'arena' || round.seed !== null);
}

/** Whether the member's scored match is over, so that nothing they learn can help them in this round. */
function hasFinished(room: Room, member: MemberId | null): boolean {
  const number = member && room.round?.seated[member];
  return !!number && !room.tables.some((table) => isRunning(table) && table.match.number === number);
}

/** Whether this member is shown only the table's cover. Anyone who has not finished may be a player, or be seen by one. */
export function isCovered(room: Room, table: Table, member: MemberId | null): boolean {
  if (!isSecret(room) || tableOf(room, member) === table || hasFinished(room, member)) return false;
  return room.round?.kind === 'arena' || scoredTables(room).some((other) => other !== table);
}

/**
 * Who hears a member's chat, if not everyone: their table, or else the others who have finished. Those who have done neither
 * hear only each other, since a spectator may be a player's second device. A host who has not played is heard by all.
 */
export function listenersOf(room: Room, member: MemberId): readonly MemberId[] | undefined {
  if (!isSecret(room)) return undefined;
  const table = tableOf(room, member);
  const hasSat = (id: MemberId): boolean => !!tableOf(room, id) || !!room.round?.seated[id];
  const those = (test: (id: MemberId) => boolean): MemberId[] =>
    room.members.filter(({ id, role }) => role !== 'display' && test(id)).map(({ id }) => id);
  if (hasFinished(room, member)) return those((id) => hasFinished(room, id));
  if (table) return holdersAt(table);
  if (onlyHosts(room, member) && !hasSat(member)) return undefined;
  if (hasSat(member) || room.round?.kind === 'arena') return [member];
  return member === room.host ? undefined : those((id) => !hasSat(id));
}

/** The numbers of the matches whose replays nobody may read yet, and which must not be pruned. */
export function heldMatches(room: Room): number[] {
  const first = room.round?.first ?? 0;
  if (isSecret(room)) return Array.from({ length: room.matches - first + 1 }, (_, index) => first + index);
  return room.tables.filter(isRunning).map(({ match }) => match.number);
}
