import type { MatchTime } from '../../shared/game.ts';
import type { Json } from '../../shared/json.ts';
import { applyPatch } from '../../shared/patch/patch.ts';
import type { Change, Moment } from '../../shared/replay/replay.ts';

/** A longer wait for the next change is cut to this. */
const LONGEST_WAIT_MS = 3000;
const CHECKPOINTS = 64;

/** A moment, and the index of the change that made it. */
export interface Frame {
  readonly index: number;
  readonly moment: Moment;
}

/**
 * The moments of a replay, in any order. A position counts milliseconds of watching, which leave out long waits.
 * No two moments share one.
 */
export class Reel {
  readonly hasSecrets: boolean = false;
  readonly #changes: readonly Change[];
  readonly #positions: number[] = [];
  readonly #checkpoints: Frame[] = [];

  constructor(changes: readonly Change[]) {
    this.#changes = changes;
    const stride = Math.ceil(changes.length / CHECKPOINTS);
    let frame: Frame | undefined;
    for (const index of changes.keys()) {
      const wait = Math.min(Math.max(this.timeOf(index) - this.timeOf(index - 1), 1), LONGEST_WAIT_MS);
      this.#positions.push(frame ? this.positionOf(frame.index) + wait : 0);
      frame = this.after(frame);
      if (index % stride === 0) this.#checkpoints.push(frame);
      if (frame.moment.open !== null) this.hasSecrets = true;
    }
  }

  get length(): number {
    return this.positionOf(this.#changes.length - 1);
  }

  get endsAt(): MatchTime {
    return this.timeOf(this.#changes.length - 1);
  }

  /** There is no reaching the position of a change that does not exist. */
  positionOf(index: number): number {
    return this.#positions[index] ?? Number.POSITIVE_INFINITY;
  }

  timeOf(index: number): MatchTime {
    return this.#changes[index]?.[0] ?? 0;
  }

  after(frame: Frame | undefined): Frame {
    const index = frame ? frame.index + 1 : 0;
    const [, patch] = this.#changes[index] as Change;
    return { index, moment: applyPatch(frame?.moment as Json | undefined, patch) as Moment };
  }

  /** What is on screen at a position from 0 up. */
  frameAt(position: number): Frame {
    let frame = this.#checkpoints.findLast(({ index }) => this.positionOf(index) <= position) as Frame;
    while (this.positionOf(frame.index + 1) <= position) frame = this.after(frame);
    return frame;
  }
}
