/** Holds the server's views back until their news has been played, so that nothing gives the outcome away. */
import type { WumpusView } from '../../../../shared/games/wumpus/view.ts';
import { type AnimationStep, applyEntry, stepsOf } from './steps.ts';

export interface AnimationState {
  readonly view: WumpusView;
  /** `null` when the screen has caught up. */
  readonly step: AnimationStep | null;
}

/** With more rounds than this in the queue, the screen jumps to the present. */
const MAX_QUEUED = 3;
/** How many times faster a round is played for each that waits behind it. */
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

  /** Marks are the team's own, so they never wait. */
  private publish(): void {
    const { marks } = this.queue.at(-1)?.view ?? this.view;
    this.show({ view: { ...this.view, marks }, step: this.step });
  }
}
