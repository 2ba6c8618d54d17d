/** A finger that stays on a lemming aims at it, and gives the skill when it is lifted. A quick tap is still a click. */
import { distance, type Point } from '../../../kit/math.ts';
import type { Gesture } from '../../../kit/pan-zoom.ts';

/** Browsers send no click after a long press, so from this length on, lifting the finger counts instead. */
const HOLD_MS = 350;
/** A held finger may wander this far. Beyond that it calls the skill off, and drags the map. */
const WANDER_PX = 32;

export interface HoldHandlers {
  /** Returns whether there is a lemming to aim at. */
  aim(point: Point): boolean;
  endAim(gives: boolean): void;
}

export class Hold {
  private readonly handlers: HoldHandlers;
  private held: { readonly at: Point; readonly since: number } | null = null;
  /** Whether the last press was long, so that a click which follows it must do nothing. */
  wasLong = false;

  constructor(handlers: HoldHandlers) {
    this.handlers = handlers;
  }

  /** A second finger begins a pinch. */
  press({ pointerType, isPrimary }: PointerEvent, at: Point): void {
    this.cancel();
    this.wasLong = false;
    if (pointerType !== 'mouse' && isPrimary && this.handlers.aim(at)) this.held = { at, since: performance.now() };
  }

  /** Whether the gesture is only the wandering of a held finger. Any other ends the hold. */
  absorbs({ to }: Gesture): boolean {
    if (this.isLong && this.held && distance(this.held.at, to) < WANDER_PX) return true;
    this.cancel();
    return false;
  }

  lift(): void {
    this.wasLong = this.isLong;
    this.end(this.wasLong);
  }

  cancel(): void {
    this.end(false);
  }

  private get isLong(): boolean {
    return this.held !== null && performance.now() - this.held.since >= HOLD_MS;
  }

  private end(gives: boolean): void {
    if (this.held) this.handlers.endAim(gives);
    this.held = null;
  }
}
