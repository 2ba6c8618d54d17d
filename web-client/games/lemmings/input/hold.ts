/** A finger that stays on a lemming aims at it, and gives the skill when it is lifted. A quick tap gives it with the click. */
import { distance, type Point } from '../../../kit/math.ts';
import type { Gesture } from '../../../kit/pan-zoom.ts';

/** Browsers send no click after a long press, so from this length on, lifting the finger counts instead. */
const HOLD_MS = 350;
/** A held finger may wander this far. Beyond that it calls the skill off, and drags the map. */
const WANDER_PX = 32;

export interface HoldHandlers {
  /** Returns the index of the lemming that is now aimed at, if there is one. */
  aim(point: Point): number | undefined;
  endAim(): void;
  give(lemming: number): void;
}

export class Hold {
  private readonly handlers: HoldHandlers;
  private held: { readonly lemming: number; readonly at: Point; readonly since: number } | null = null;
  /** The hold that the last press ended in, for the click that may follow. */
  private lifted: { readonly lemming: number; readonly wasLong: boolean } | null = null;

  constructor(handlers: HoldHandlers) {
    this.handlers = handlers;
  }

  /** A second finger begins a pinch. */
  press({ pointerType, isPrimary }: PointerEvent, at: Point): void {
    this.cancel();
    this.lifted = null;
    const lemming = pointerType !== 'mouse' && isPrimary ? this.handlers.aim(at) : undefined;
    if (lemming !== undefined) this.held = { lemming, at, since: performance.now() };
  }

  /** Whether the gesture is only the wandering of a held finger. Any other ends the hold. */
  absorbs({ to }: Gesture): boolean {
    if (this.isLong && this.held && distance(this.held.at, to) < WANDER_PX) return true;
    this.cancel();
    return false;
  }

  lift(): void {
    this.lifted = this.held && { lemming: this.held.lemming, wasLong: this.isLong };
    if (this.lifted?.wasLong) this.handlers.give(this.lifted.lemming);
    this.cancel();
  }

  /** Returns whether the click belongs to a hold. The lemming that was shown gets the skill, though another may be nearer by now. */
  takesClick(): boolean {
    const { lifted } = this;
    this.lifted = null;
    if (lifted && !lifted.wasLong) this.handlers.give(lifted.lemming);
    return lifted !== null;
  }

  cancel(): void {
    if (this.held) this.handlers.endAim();
    this.held = null;
  }

  private get isLong(): boolean {
    return this.held !== null && performance.now() - this.held.since >= HOLD_MS;
  }
}
