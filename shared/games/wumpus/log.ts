/** Questions about the log that the view, the odds and the ranking share. */
import type { SeatId } from '../../game.ts';
import type { LogEntry, RoomId } from './view.ts';

/** The entries about the cave that the team is in. In a descent the first of them is `descended`. */
export function inPresentCave(log: readonly LogEntry[]): readonly LogEntry[] {
  const arrival = log.findLastIndex(({ type }) => type === 'descended');
  return arrival > 0 ? log.slice(arrival) : log;
}

/** The hunter whom this entry puts in a room, if any. */
export function arrivalIn(entry: LogEntry): { readonly seat: SeatId; readonly room: RoomId } | undefined {
  switch (entry.type) {
    case 'joined':
    case 'moved':
    case 'dropped':
    case 'climbed':
      return entry;
    case 'hauled':
      return { seat: entry.fallen, room: entry.room };
    default:
      return undefined;
  }
}

/** The rooms in which no danger started, because the team or its loot did. Only a descent says. */
export function clearAtStart([first]: readonly LogEntry[]): RoomId[] {
  return first?.type === 'descended' ? [first.room, ...first.loot.map(({ room }) => room)] : [];
}
