import type { Cell } from '../../../../shared/games/pacman/view.ts';
import type { Occupant } from '../../../kit/game-client.ts';
import type { Effect } from '../animation/effects.ts';
import type { Sample } from '../animation/interpolator.ts';
import type { QueuedDirections } from '../input/steering.ts';

export interface RenderState extends Sample {
  readonly now: number;
  /** Whether the player asks for less motion. */
  readonly reducedMotion: boolean;
  /** The time for decoration. It stands still when `calm`. */
  readonly clock: number;
  readonly effects: readonly Effect[];
  readonly powerPellets: readonly Cell[];
  readonly occupants: readonly Occupant[];
  readonly queued: QueuedDirections;
  /** Whether play is about to start, and people are looking for themselves. */
  readonly highlightMine: boolean;
}
