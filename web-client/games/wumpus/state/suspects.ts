import type { DangerKind, RoomId, WumpusView } from '../../../../shared/games/wumpus/view.ts';

/** The rooms next to `from` that the map does not rule out for a hazard. It needs no odds, which the host may have turned off. */
export function suspectsOf(view: WumpusView, from: RoomId, hazard: Exclude<DangerKind, 'quarry'>): RoomId[] {
  const { cave, notes, descent } = view;
  const waysFrom = (origin: RoomId): readonly RoomId[] => cave.find(({ room }) => room === origin)?.tunnels ?? [];
  const clear = notes.flatMap(({ room, warnings, found, stale }) => {
    if (!warnings || found.includes(hazard)) return [];
    // A descent's hazards never move, so a room that was stood in is clear whatever could be sensed there.
    if (stale.includes(hazard)) return descent ? [room] : [];
    return warnings.includes(hazard) ? [room] : [room, ...waysFrom(room)];
  });
  const stocked = descent?.loot.map(({ room }) => room) ?? [];
  return waysFrom(from).filter((room) => !clear.includes(room) && !stocked.includes(room));
}
