import type { Cell } from '../../../../shared/games/pacman/view.ts';
import type { Occupant } from '../../../kit/game-client.ts';
import type { Effect } from '../animation/effects.ts';
import type { Sample } from '../animation/interpolator.ts';
import type { QueuedDirections } from '../input/steering.ts';

/** Everything that is needed to draw one frame. */
export interface RenderState extends Sample {
  readonly now: number;
  readonly reducedMotion: boolean;
  /** The time for decorative animation, in ms. It stays at 0 under `reducedMotion`. */
  readonly clock: number;
  readonly effects: readonly Effect[];
  readonly powerPellets: readonly Cell[];
  readonly occupants: readonly Occupant[];
  readonly queued: QueuedDirections;
  /** Whether to highlight this page's actors, because play is about to start or they have just been moved. */
  readonly highlightMine: boolean;
}
