/** Turning the scenes of a match into the changes of its replay. */
import type { MatchTime } from '../../shared/game.ts';
import { diff } from '../../shared/patch/diff.ts';
import type { Patch } from '../../shared/patch/patch.ts';
import type { CastMember, Change, Moment } from '../../shared/replay/replay.ts';
import type { Scene } from '../sync/view-cache.ts';

export interface Take {
  readonly moment: Moment;
  /** A `Change` as JSON, which is less to keep than its parts. None if nothing that anyone could see has changed. */
  readonly change: string | undefined;
}

export function take(before: Moment | undefined, scene: Scene, cast: readonly CastMember[], at: MatchTime): Take {
  const { whole } = scene;
  const open = scene.seenFrom([]);
  const moment = { view: whole.view, open: open === whole ? null : open.view, cast };
  if (!before) return { moment, change: JSON.stringify([at, [moment]] satisfies Change) };

  const patch: Record<string, Patch> = {};
  const viewPatch = whole.patchFrom(before.view);
  const openPatch = open === whole ? diff(before.open, null) : open.patchFrom(before.open);
  const castPatch = diff(before.cast, cast);
  if (viewPatch !== undefined) patch.view = viewPatch;
  if (openPatch !== undefined) patch.open = openPatch;
  if (castPatch !== undefined) patch.cast = castPatch;
  const changed = viewPatch !== undefined || openPatch !== undefined || castPatch !== undefined;
  return { moment, change: changed ? JSON.stringify([at, patch] satisfies Change) : undefined };
}
