import type { AnyView, ContinuousActor } from '../../../../shared/games/pacman/view.ts';
import type { Effect } from './effects.ts';
import type { Pose, StepSample } from './motion.ts';

export type ActorPose = Pose & Pick<ContinuousActor, 'role' | 'state'>;

/** The fields are listed because this runs for every actor and frame, and a spread is several times slower. */
export function actorPose(pose: Pose, role: ActorPose['role'], state: ActorPose['state']): ActorPose {
  const { seat, row, col, direction, moving } = pose;
  return { seat, row, col, direction, moving, role, state };
}

/** The interpolated state of the board at one time. */
export interface Sample {
  /** The view whose pellets are drawn. */
  readonly view: AnyView;
  readonly poses: readonly ActorPose[];
  readonly phase: StepSample['phase'];
  /** Whether fright is about to end. */
  readonly warning: boolean;
}

/** Turns views, which arrive at uneven times, into smooth motion. Times are in ms on the page's clock. */
export interface Interpolator<View> {
  /** Adds a view that arrived at `now`. Returns the effects that it starts. */
  push(view: View, now: number): Effect[];
  sampleAt(now: number): Sample;
  /** Whether the views so far have all been played out, so that later samples are the same. */
  isSettledAt(now: number): boolean;
}
