import type { RoomId } from '../../../../shared/games/wumpus/view.ts';

/** Rooms that were lit together. A patch is drawn once, over the earlier ones, and never changes. */
export interface LightPatch {
  readonly rooms: readonly RoomId[];
  readonly earlier: readonly RoomId[];
  readonly fadesIn: boolean;
}

/** Adds a patch for the rooms that are newly lit. If a room has gone dark, it starts again. */
export function lightUp(patches: readonly LightPatch[], lit: readonly RoomId[]): readonly LightPatch[] {
  const earlier = patches.flatMap(({ rooms }) => rooms);
  if (earlier.some((room) => !lit.includes(room)))
    return lit.length > 0 ? [{ rooms: lit, earlier: [], fadesIn: false }] : [];
  const rooms = lit.filter((room) => !earlier.includes(room));
  return rooms.length > 0 ? [...patches, { rooms, earlier, fadesIn: true }] : patches;
}
