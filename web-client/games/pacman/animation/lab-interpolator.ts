/** The interpolator for `lab`, in which all actors move together, one turn at a time. */
import type { PacmanView } from '../../../../shared/games/pacman/view.ts';
import { effectsOf } from './effects.ts';
import { type ActorPose, actorPose, type Interpolator } from './interpolator.ts';
import { type Pose, sampleStep } from './motion.ts';
import { appendView, initialTimeline, type Step, stepAt } from './timeline.ts';

/** Frightened ghosts blink for this many turns before power ends. */
const WARNING_TURNS = 12;

export function labInterpolator(first: PacmanView, start: number): Interpolator<PacmanView> {
  let timeline = initialTimeline(first, start);
  return {
    push(view, now) {
      const before = timeline;
      timeline = appendView(timeline, view, now);
      return timeline === before ? [] : effectsOf(timeline.at(-1) as Step);
    },
    sampleAt(now) {
      const { view, poses, phase } = sampleStep(stepAt(timeline, now), now);
      const ghostState = view.power > 0 ? 'frightened' : 'normal';
      const withRole = (pose: Pose): ActorPose =>
        pose.seat === 'pacman' ? actorPose(pose, 'pacman', 'normal') : actorPose(pose, 'ghost', ghostState);
      return { view, poses: poses.map(withRole), phase, warning: view.power <= WARNING_TURNS };
    },
    isSettledAt: (now) => now >= (timeline.at(-1) as Step).end,
  };
}
