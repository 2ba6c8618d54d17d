/** Holds the server's views back until their news has been played, so that nothing gives the outcome away. */
import type { WumpusView } from '../../../../shared/games/wumpus/view.ts';
import { type Beat, beatsOf, told } from './steps.ts';

export interface Scene {
  readonly view: WumpusView;
  /** `null` when the screen has caught up. */
  readonly beat: Beat | null;
}

/** With more rounds than this in the queue, the screen jumps to the present. */
const MOST_QUEUED = 3;
/** How many times faster a round is played for each that waits behind it. */
const HASTE = 3;

export class Playback {
  private view: WumpusView;
  private queue: { view: WumpusView; readonly beats: Beat[] }[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private beat: Beat | null = null;
  private readonly show: (scene: Scene) => void;

  constructor(first: WumpusView, show: (scene: Scene) => void) {
    this.view = first;
    this.show = show;
  }

  receive(view: WumpusView, animated: boolean, speed = 1): void {
    const last = this.queue.at(-1);
    const news = view.log.slice((last?.view ?? this.view).log.length);
    if (!animated || (news.length > 0 && this.queue.length >= MOST_QUEUED)) {
      this.stop();
      this.queue = [{ view, beats: [] }];
    } else if (last && news.length === 0) last.view = view;
    else this.queue.push({ view, beats: beatsOf(news).map((beat) => ({ ...beat, ms: beat.ms / speed })) });
    if (this.beat) this.publish();
    else this.step();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.beat = null;
  }

  private step(): void {
    this.beat = null;
    while (!this.beat && this.queue[0]) {
      const [round] = this.queue;
      const beat = round.beats.shift();
      this.view = beat ? beat.entries.reduce(told, this.view) : round.view;
      if (!beat) this.queue.shift();
      else if (beat.ms > 0) this.beat = { ...beat, ms: beat.ms / HASTE ** (this.queue.length - 1) };
    }
    if (this.beat) this.timer = setTimeout(() => this.step(), this.beat.ms);
    this.publish();
  }

  /** Marks are the team's own, so they never wait. */
  private publish(): void {
    const { marks } = this.queue.at(-1)?.view ?? this.view;
    this.show({ view: { ...this.view, marks }, beat: this.beat });
  }
}
