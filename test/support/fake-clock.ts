import { setImmediate } from 'node:timers/promises';
import type { Clock } from '../../server/clock.ts';

export class FakeClock implements Clock {
  /** How far the calendar is from `now()`, as after a sleep or when somebody sets it. */
  dateAhead = 0;
  #now: number;
  #tasks = new Set<{ time: number; task: () => void }>();

  constructor(now = 1_000_000) {
    this.#now = now;
  }

  now() {
    return this.#now;
  }

  date() {
    return this.#now + this.dateAhead;
  }

  at(time: number, task: () => void) {
    const entry = { time, task };
    this.#tasks.add(entry);
    return () => void this.#tasks.delete(entry);
  }

  get timers() {
    return this.#tasks.size;
  }

  /** Lets time pass without running what falls due, as when the server is busy. */
  jump(ms: number) {
    this.#now += ms;
  }

  /** Runs what falls due in the next `ms`, in order, and lets promises and sockets settle after each task. */
  async advance(ms: number, settle: () => Promise<unknown> = setImmediate) {
    const end = this.#now + ms;
    await settle();
    for (;;) {
      const [due] = [...this.#tasks].filter(({ time }) => time <= end).sort((one, other) => one.time - other.time);
      if (!due) break;
      this.#tasks.delete(due);
      this.#now = Math.max(this.#now, due.time);
      due.task();
      await settle();
    }
    this.#now = end;
  }
}
