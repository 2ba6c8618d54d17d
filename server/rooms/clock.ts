import type { Time } from './room.ts';

export type Cancel = () => void;

export interface Clock {
  /** Whole milliseconds. It never goes back. */
  now(): Time;
  /** Runs `task` once, when `now()` has reached `time`, and never before this call returns. */
  at(time: Time, task: () => void): Cancel;
}

/** Every timer aims at an absolute time, so lateness never adds up. Tasks for the same millisecond share a timer. */
export class SystemClock implements Clock {
  readonly #due = new Map<Time, { readonly tasks: Set<() => void>; readonly timer: NodeJS.Timeout }>();
  /** Node's timers can fire a fraction of a millisecond early. */
  #reached: Time = 0;

  now(): Time {
    return Math.max(this.#reached, Math.floor(performance.timeOrigin + performance.now()));
  }

  at(time: Time, task: () => void): Cancel {
    const group = this.#due.get(time) ?? {
      tasks: new Set(),
      timer: setTimeout(() => this.#run(time), Math.max(0, time - this.now())),
    };
    this.#due.set(time, group);
    group.tasks.add(task);
    return () => {
      group.tasks.delete(task);
      if (group.tasks.size > 0 || this.#due.get(time) !== group) return;
      clearTimeout(group.timer);
      this.#due.delete(time);
    };
  }

  #run(time: Time): void {
    const tasks = this.#due.get(time)?.tasks ?? [];
    this.#due.delete(time);
    this.#reached = Math.max(this.#reached, time);
    for (const task of tasks) task();
  }
}

/** Runs `task` every `period` ms until it is cancelled. */
export function every(clock: Clock, period: number, task: () => void): Cancel {
  const run = (): void => {
    cancel = clock.at(clock.now() + period, run);
    task();
  };
  let cancel = clock.at(clock.now() + period, run);
  return () => cancel();
}
