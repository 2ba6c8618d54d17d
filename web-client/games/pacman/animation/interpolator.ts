import type { AnyView, Runner } from '../../../../shared/games/pacman/view.ts';
import type { Effect } from './effects.ts';
import type { Pose, StepSample } from './motion.ts';

export type ActorPose = Pose & Pick<Runner, 'role' | 'state'>;

export interface Sample {
  /** The view whose pellets are on show. */
  readonly view: AnyView;
  readonly poses: readonly ActorPose[];
  readonly phase: StepSample['phase'];
  /** Whether fright is about to end. */
  readonly warning: boolean;
}

export interface Interpolator<View> {
  /** Returns the effects that the view sets off. */
  push(view: View, now: number): Effect[];
  sampleAt(now: number): Sample;
}
