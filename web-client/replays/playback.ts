import { batch, computed, type Signal, signal } from '@preact/signals';
import type { MatchTime } from '../../shared/game.ts';
import { createFrameLoop } from '../kit/frame-loop.ts';
import type { ReplayClock } from '../kit/game-client.ts';
import type { ReplayTimeline, TimelineEntry } from './timeline.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** Caps one frame's progress, so that a tab that was hidden resumes where it was. */
const MAX_FRAME_MS = 250;

/** Continuous playback between two seeks. The game is mounted again for each, so it never animates across a seek. */
export interface Segment {
  readonly id: number;
  readonly entry: Signal<TimelineEntry>;
}

/** The playback state of a replay. Call `tick` on every animation frame while it plays, and once more when it stops. */
export class ReplayPlayback implements ReplayClock {
  readonly timeline: ReplayTimeline;
  readonly segment: Signal<Segment>;
  readonly position = signal(0);
  readonly playing = signal(true);
  readonly chosenSpeed = signal(1);
  readonly secrets = signal(false);
  readonly ended = computed(() => this.position.value >= this.timeline.length);
  #tickedAt: number | undefined;
  #animationTime = 0;
  /** As of the latest tick. A pause has no ticks, so the time until the next one is all part of the pause. */
  #wasPlaying = true;

  constructor(timeline: ReplayTimeline) {
    this.timeline = timeline;
    this.segment = signal({ id: 0, entry: signal(timeline.entryAt(0)) });
  }

  /** While paused this is 1, so that a single step animates in real time. */
  speed(): number {
    return this.playing.peek() ? this.chosenSpeed.peek() : 1;
  }

  timeAt(pageTime: number): number {
    return this.#animationTime + (pageTime - (this.#tickedAt ?? pageTime)) * (this.#wasPlaying ? this.speed() : 1);
  }

  now(): MatchTime {
    const { index } = this.segment.peek().entry.peek();
    return this.timeline.timeOf(index) + this.position.peek() - this.timeline.positionOf(index);
  }

  tick(pageTime: number): void {
    const passed = Math.min(pageTime - (this.#tickedAt ?? pageTime), MAX_FRAME_MS) * this.speed();
    this.#animationTime = this.timeAt(pageTime);
    this.#tickedAt = pageTime;
    if (this.#wasPlaying && this.playing.peek()) {
      this.#advance(Math.min(this.position.peek() + passed, this.timeline.length));
      if (this.ended.peek()) this.playing.value = false;
    }
    this.#wasPlaying = this.playing.peek();
  }

  toggle(): void {
    if (this.ended.peek()) this.seek(0);
    this.playing.value = !this.playing.peek();
  }

  step(direction: 1 | -1): void {
    this.playing.value = false;
    const position = this.timeline.positionOf(this.segment.peek().entry.peek().index + direction);
    if (direction === -1) this.seek(Number.isFinite(position) ? position : 0);
    else if (Number.isFinite(position)) this.#advance(position);
  }

  shiftSpeed(direction: 1 | -1): void {
    this.chosenSpeed.value = SPEEDS[SPEEDS.indexOf(this.chosenSpeed.peek()) + direction] ?? this.chosenSpeed.peek();
  }

  seek(wanted: number): void {
    const position = Math.min(Math.max(wanted, 0), this.timeline.length);
    const entry = this.timeline.entryAt(position);
    const segment = this.segment.peek();
    batch(() => {
      if (entry.index !== segment.entry.peek().index) this.segment.value = { id: segment.id + 1, entry: signal(entry) };
      this.position.value = position;
    });
  }

  /** Publishes every entry up to `position`, so that the game sees each view as it did live. */
  #advance(position: number): void {
    const { entry } = this.segment.peek();
    while (this.timeline.positionOf(entry.peek().index + 1) <= position)
      entry.value = this.timeline.after(entry.peek());
    this.position.value = position;
  }
}

/** Returns a function that stops. */
export function tickWhilePlaying(playback: ReplayPlayback): () => void {
  const frames = createFrameLoop((now) => {
    playback.tick(now);
    return playback.playing.peek();
  });
  const unsubscribe = playback.playing.subscribe(frames.wake);
  return () => {
    unsubscribe();
    frames.stop();
  };
}
