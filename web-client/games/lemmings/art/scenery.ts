/** What stands over the ground and never moves: the hatch, or the signs of a battle. Units are cells. */
import type { Level } from '../../../../shared/games/lemmings/view.ts';
import type { Context2D } from '../../../kit/canvas.ts';
import { type Battlefield, paintLandmarks } from '../battle/landmarks.ts';
import { paintEntrance } from './hatch.ts';
import type { Area } from './shapes.ts';

export type Scenery = Pick<Level, 'rows' | 'look'> & (Pick<Level, 'entrance'> | Battlefield);

/** `own` is the viewer's colony in a battle, or -1. `seen` is the area in sight, and `wanted` the part that is being painted. */
export function paintScenery(context: Context2D, scenery: Scenery, own: number, seen: Area, wanted = seen): void {
  if ('bases' in scenery) paintLandmarks(context, scenery, own, seen, wanted);
  else paintEntrance(context, scenery.entrance);
}

/** It changes whenever `paintScenery` would paint something else. A battle's bases never move. */
export function sceneryKey(scenery: Scenery, own: number): string {
  return 'bases' in scenery ? `battle ${own}` : `${scenery.entrance.row} ${scenery.entrance.col}`;
}
