/** What the board needs from a rule set: views go in as they arrive, and a shot comes out for any time. */
import type { AnyView, PacmanView, Runner } from '../../../../shared/games/pacman/view.ts';
import { type Effect, effectsOf } from './effects.ts';
import { type Moment, momentOf, type Pose } from './motion.ts';
import { type Step, standingAt, stepAt, withView } from './timeline.ts';

export type Figure = Pose & Pick<Runner, 'role' | 'state'>;

export interface Shot {
  /** The view whose pellets are on show. */
  readonly shown: AnyView;
  readonly poses: readonly Figure[];
  readonly phase: Moment['phase'];
  /** Whether fright is about to end. */
  readonly warning: boolean;
}

export interface Film<View> {
  /** Returns the effects that the view sets off. */
  take(view: View, now: number): Effect[];
  shotAt(now: number): Shot;
}

/** Frightened ghosts blink for this many turns before power ends. */
const WARNING_TURNS = 12;

export function labFilm(first: PacmanView, start: number): Film<PacmanView> {
  let timeline = standingAt(first, start);
  return {
    take(view, now) {
      const before = timeline;
      timeline = withView(timeline, view, now);
      return timeline === before ? [] : effectsOf(timeline.at(-1) as Step);
    },
    shotAt(now) {
      const { shown, poses, phase } = momentOf(stepAt(timeline, now), now);
      const figureOf = (pose: Pose): Figure =>
        pose.seat === 'pacman'
          ? { ...pose, role: 'pacman', state: 'normal' }
          : { ...pose, role: 'ghost', state: shown.power > 0 ? 'frightened' : 'normal' };
      return { shown, poses: poses.map(figureOf), phase, warning: shown.power <= WARNING_TURNS };
    },
  };
}
