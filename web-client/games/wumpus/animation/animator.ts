/**
 * Delays each view until its new log entries have been animated, so that the screen does not reveal the outcome early.
 */
import type { WumpusView } from '../../../../shared/games/wumpus/view.ts';
import { type AnimationStep, applyEntry, stepsOf } from './steps.ts';

export interface AnimationState {
  readonly view: WumpusView;
  /** The step that is playing, or `null` when the animation has caught up with the server. */
  readonly step: AnimationStep | null;
}

/** When this many rounds are queued, the next one skips the animation and shows the latest view. */
const MAX_QUEUED = 3;
/** Each queued round multiplies the animation's speed by this. */
const CATCH_UP_FACTOR = 3;

export class RoundAnimator {
  private view: WumpusView;
  private queue: { view: WumpusView; readonly steps: AnimationStep[] }[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private step: AnimationStep | null = null;
  private readonly show: (animation: AnimationState) => void;

  constructor(first: WumpusView, show: (animation: AnimationState) => void) {
    this.view = first;
    this.show = show;
  }

  receive(view: WumpusView, animated: boolean, speed = 1): void {
    const last = this.queue.at(-1);
    const newEntries = view.log.slice((last?.view ?? this.view).log.length);
    if (!animated || (newEntries.length > 0 && this.queue.length >= MAX_QUEUED)) {
      this.stop();
      this.queue = [{ view, steps: [] }];
    } else if (last && newEntries.length === 0) last.view = view;
    else this.queue.push({ view, steps: stepsOf(newEntries).map((step) => ({ ...step, ms: step.ms / speed })) });
    if (this.step) this.publish();
    else this.advance();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.step = null;
  }

  private advance(): void {
    this.step = null;
    while (!this.step && this.queue[0]) {
      const [round] = this.queue;
      const step = round.steps.shift();
      this.view = step ? step.entries.reduce(applyEntry, this.view) : round.view;
      if (!step) this.queue.shift();
      else if (step.ms > 0) this.step = { ...step, ms: step.ms / CATCH_UP_FACTOR ** (this.queue.length - 1) };
    }
    if (this.step) this.timer = setTimeout(() => this.advance(), this.step.ms);
    this.publish();
  }

  /** Players' marks reveal no outcome, so they always come from the latest view. */
  private publish(): void {
    const { marks } = this.queue.at(-1)?.view ?? this.view;
    this.show({ view: { ...this.view, marks }, step: this.step });
  }
}
