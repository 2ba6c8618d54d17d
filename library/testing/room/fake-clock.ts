import { setImmediate } from 'node:timers/promises';
import type { Cancel, Clock, Time } from '../../../server/clock.ts';

/** More tasks than this in one millisecond are taken for a loop, which would otherwise hang the test. */
const MOST_AT_ONCE = 10_000;

/** A clock that moves only when it is told to. */
export class FakeClock implements Clock {
  protected time: Time;
  protected readonly tasks = new Set<{ readonly time: Time; readonly task: () => void }>();

  constructor(now: Time = 1_000_000) {
    this.time = now;
  }

  now(): Time {
    return this.time;
  }

  date(): number {
    return this.time;
  }

  at(time: Time, task: () => void): Cancel {
    const entry = { time, task };
    this.tasks.add(entry);
    return () => void this.tasks.delete(entry);
  }

  /** Runs what falls due in the next `ms`, in order, and lets promises and sockets settle after each task. */
  async advance(ms: number, settle: () => Promise<unknown> = setImmediate): Promise<void> {
    const end = this.time + ms;
    await settle();
    for (let atOnce = 0; ; ) {
      const [due] = [...this.tasks].filter(({ time }) => time <= end).sort((one, other) => one.time - other.time);
      if (!due) break;
      atOnce = due.time > this.time ? 0 : atOnce + 1;
      if (atOnce > MOST_AT_ONCE) throw new Error('Time cannot pass: `next` keeps giving a `wakeAt` that has come.');
      this.tasks.delete(due);
      this.time = Math.max(this.time, due.time);
      due.task();
      await settle();
    }
    this.time = Math.max(this.time, end);
  }
}
