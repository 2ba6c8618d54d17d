/** Builds a shot's path and warns of risks. The checks are only for feedback: the server decides the result. */
import type { SeatId } from '../../../../shared/game.ts';
import type { HunterView, RoomId } from '../../../../shared/games/wumpus/view.ts';
import { messages } from '../i18n/messages.ts';
import { type CaveLayout, legsOf } from '../map/layout.ts';

/** Returns the path with `room` added, or a message if that is not allowed. Picking the last room again removes it. */
export function extendPath(
  layout: CaveLayout,
  from: RoomId,
  reach: number,
  path: readonly RoomId[],
  room: RoomId,
): RoomId[] | string {
  const { refusals } = messages;
  const via = path.at(-1);
  if (room === via) return path.slice(0, -1);
  if (reach === 1) return layout.joins(from, room) ? [room] : refusals['shot-too-long']({ reach });
  if (path.length === reach) return refusals['shot-too-long']({ reach });
  if (via !== undefined && room === path.at(-2)) return refusals['shot-turns-back']({ room, via });
  return [...path, room];
}

export type Risk =
  | { readonly type: 'hunter'; readonly seat: SeatId; readonly room: RoomId }
  | { readonly type: 'stray'; readonly from: RoomId; readonly room: RoomId };

/** Returns the first risk along the path. Shots resolve before moves, so hunters count at their current rooms. */
export function riskOf(
  layout: CaveLayout,
  from: RoomId,
  path: readonly RoomId[],
  hunters: readonly HunterView[],
): Risk | null {
  for (const [last, room] of legsOf([from, ...path])) {
    if (!layout.joins(last, room)) return { type: 'stray', from: last, room };
    const victim = hunters.find((hunter) => hunter.alive && hunter.room === room);
    if (victim) return { type: 'hunter', seat: victim.seat, room };
  }
  return null;
}
