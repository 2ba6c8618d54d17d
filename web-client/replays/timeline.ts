import type { MatchTime } from '../../shared/game.ts';
import type { Json } from '../../shared/json.ts';
import { applyPatch } from '../../shared/patch/patch.ts';
import type { Change, Moment } from '../../shared/replay/replay.ts';

/** A longer gap between two changes is shortened to this. */
const MAX_GAP_MS = 3000;
const CHECKPOINTS = 64;

/** The recorded state after the change at `index`. */
export interface TimelineEntry {
  readonly index: number;
  readonly moment: Moment;
}

/**
 * Random access to a replay's states. A position is in ms of playback, with long gaps shortened. Every entry has a
 * different position.
 */
export class ReplayTimeline {
  readonly hasSecrets: boolean = false;
  readonly #changes: readonly Change[];
  readonly #positions: number[] = [];
  readonly #checkpoints: TimelineEntry[] = [];

  constructor(changes: readonly Change[]) {
    this.#changes = changes;
    const stride = Math.ceil(changes.length / CHECKPOINTS);
    let entry: TimelineEntry | undefined;
    for (const index of changes.keys()) {
      const wait = Math.min(Math.max(this.timeOf(index) - this.timeOf(index - 1), 1), MAX_GAP_MS);
      this.#positions.push(entry ? this.positionOf(entry.index) + wait : 0);
      entry = this.after(entry);
      if (index % stride === 0) this.#checkpoints.push(entry);
      if (entry.moment.open !== null) this.hasSecrets = true;
    }
  }

  get length(): number {
    return this.positionOf(this.#changes.length - 1);
  }

  get endsAt(): MatchTime {
    return this.timeOf(this.#changes.length - 1);
  }

  /** Returns infinity for an index that is out of range. */
  positionOf(index: number): number {
    return this.#positions[index] ?? Number.POSITIVE_INFINITY;
  }

  timeOf(index: number): MatchTime {
    return this.#changes[index]?.[0] ?? 0;
  }

  /** The position of the last change at or before a match time. */
  positionAt(time: MatchTime): number {
    return this.positionOf(
      Math.max(
        0,
        this.#changes.findLastIndex(([at]) => at <= time),
      ),
    );
  }

  after(entry: TimelineEntry | undefined): TimelineEntry {
    const index = entry ? entry.index + 1 : 0;
    const [, patch] = this.#changes[index] as Change;
    return { index, moment: applyPatch(entry?.moment as Json | undefined, patch) as Moment };
  }

  /** Returns the entry that is on screen at `position`, which must not be negative. */
  entryAt(position: number): TimelineEntry {
    let entry = this.#checkpoints.findLast(({ index }) => this.positionOf(index) <= position) as TimelineEntry;
    while (this.positionOf(entry.index + 1) <= position) entry = this.after(entry);
    return entry;
  }
}
