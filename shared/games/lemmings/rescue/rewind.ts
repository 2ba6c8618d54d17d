/** Snapshots of a rescue, for rewinding. */
import { diff } from '../../../patch/diff.ts';
import { applyPatch, type Patch } from '../../../patch/patch.ts';
import type { Rows } from '../ground.ts';
import { type Level, TICKS_PER_SECOND } from '../view.ts';
import type { World } from './world.ts';

const TICKS_APART = 5 * TICKS_PER_SECOND;
export const MAX_SNAPSHOTS = 12;

/** Stores the terrain as a patch to the level's map, to keep snapshots small. */
export type Snapshot = Omit<World, 'rows'> & { readonly edits: Patch };

/** Adds a snapshot of `world` if it is time for one. */
export function recorded(snapshots: readonly Snapshot[], world: World, level: Level): readonly Snapshot[] {
  if (world.turn % TICKS_APART !== 0) return snapshots;
  const { rows, ...rest } = world;
  return [...snapshots, { ...rest, edits: diff(level.rows, rows) ?? {} }].slice(-MAX_SNAPSHOTS);
}

/** Without `to`, picks the latest snapshot that is at least a second old, so that a second rewind goes further back. */
export function snapshotFor(snapshots: readonly Snapshot[], now: number, to?: number): Snapshot | undefined {
  if (to !== undefined) return snapshots.find(({ turn }) => turn === to);
  return snapshots.findLast(({ turn }) => turn <= now - TICKS_PER_SECOND) ?? snapshots[0];
}

export function restored({ edits, ...rest }: Snapshot, level: Level): World {
  return { ...rest, rows: applyPatch(level.rows, edits) as Rows };
}
