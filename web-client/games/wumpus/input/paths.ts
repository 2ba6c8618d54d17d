/** Finds a shot's path to a target. */
import type { RoomId, WumpusView } from '../../../../shared/games/wumpus/view.ts';
import type { CaveLayout } from '../map/layout.ts';

/** The shortest way to go on from the end of `path` to `target`, within reach and through no hunter's room. */
export function pathTo(
  layout: CaveLayout,
  { reach, hunters }: Pick<WumpusView, 'reach' | 'hunters'>,
  from: RoomId,
  path: readonly RoomId[],
  target: RoomId,
): readonly RoomId[] | undefined {
  const occupied = hunters.flatMap(({ alive, room }) => (alive ? room : []));
  const paths = [path];
  for (const sofar of paths) {
    if (sofar.at(-1) === target) return sofar;
    if (sofar.length === reach) continue;
    for (const room of layout.waysFrom(sofar.at(-1) ?? from))
      if (!occupied.includes(room) && !sofar.includes(room)) paths.push([...sofar, room]);
  }
  return undefined;
}

/** Goes on from `path` if that reaches `target`, and otherwise starts again, so that a change of mind needs no undo. */
export function retarget(
  layout: CaveLayout,
  view: Pick<WumpusView, 'reach' | 'hunters'>,
  from: RoomId,
  path: readonly RoomId[],
  target: RoomId,
): readonly RoomId[] | undefined {
  return pathTo(layout, view, from, path, target) ?? pathTo(layout, view, from, [], target);
}
