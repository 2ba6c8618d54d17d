import { batch, computed, type Signal, signal } from '@preact/signals';
import type { MatchTime } from '../../shared/game.ts';
import type { Pace } from '../kit/game-client.ts';
import type { Frame, Reel } from './timeline.ts';

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** A tab that was hidden goes on from where it was. */
const LONGEST_FRAME_MS = 250;

/** A stretch without a jump. A screen follows one, and so never has to animate its way across a jump. */
export interface Run {
  readonly id: number;
  readonly frame: Signal<Frame>;
}

/** Plays a reel. Whoever shows it calls `tick` before each frame of the screen. */
export class Projector implements Pace {
  readonly reel: Reel;
  readonly run: Signal<Run>;
  readonly position = signal(0);
  readonly playing = signal(true);
  readonly chosenSpeed = signal(1);
  readonly secrets = signal(false);
  readonly ended = computed(() => this.position.value >= this.reel.length);
  #tickedAt: number | undefined;
  #animationTime = 0;

  constructor(reel: Reel) {
    this.reel = reel;
    this.run = signal({ id: 0, frame: signal(reel.frameAt(0)) });
  }

  /** A single step is shown at its own speed. */
  speed(): number {
    return this.playing.peek() ? this.chosenSpeed.peek() : 1;
  }

  timeAt(pageTime: number): number {
    return this.#animationTime + (pageTime - (this.#tickedAt ?? pageTime)) * this.speed();
  }

  now(): MatchTime {
    const { index } = this.run.peek().frame.peek();
    return this.reel.timeOf(index) + this.position.peek() - this.reel.positionOf(index);
  }

  tick(pageTime: number): void {
    const passed = Math.min(pageTime - (this.#tickedAt ?? pageTime), LONGEST_FRAME_MS) * this.speed();
    this.#animationTime = this.timeAt(pageTime);
    this.#tickedAt = pageTime;
    if (!this.playing.peek()) return;
    this.#advance(Math.min(this.position.peek() + passed, this.reel.length));
    if (this.ended.peek()) this.playing.value = false;
  }

  toggle(): void {
    if (this.ended.peek()) this.seek(0);
    this.playing.value = !this.playing.peek();
  }

  step(way: 1 | -1): void {
    this.playing.value = false;
    const position = this.reel.positionOf(this.run.peek().frame.peek().index + way);
    if (way === -1) this.seek(Number.isFinite(position) ? position : 0);
    else if (Number.isFinite(position)) this.#advance(position);
  }

  shiftSpeed(way: 1 | -1): void {
    this.chosenSpeed.value = SPEEDS[SPEEDS.indexOf(this.chosenSpeed.peek()) + way] ?? this.chosenSpeed.peek();
  }

  seek(wanted: number): void {
    const position = Math.min(Math.max(wanted, 0), this.reel.length);
    const frame = this.reel.frameAt(position);
    const run = this.run.peek();
    batch(() => {
      if (frame.index !== run.frame.peek().index) this.run.value = { id: run.id + 1, frame: signal(frame) };
      this.position.value = position;
    });
  }

  /** The screen is told of every moment on the way, as it was when the match was played. */
  #advance(position: number): void {
    const { frame } = this.run.peek();
    while (this.reel.positionOf(frame.peek().index + 1) <= position) frame.value = this.reel.after(frame.peek());
    this.position.value = position;
  }
}
