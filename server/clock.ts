import { performance } from 'node:perf_hooks';

/** Milliseconds on the server's clock. */
export type Time = number;

export type Cancel = () => void;

export interface Clock {
  /** Whole milliseconds. It never goes back, and stands still while the machine sleeps, so it is not a date. */
  now(): Time;
  /** Milliseconds since 1970, by the machine's calendar, which can jump either way. */
  date(): number;
  /** Runs `task` once, when `now()` has reached `time`, and never before this call returns. */
  at(time: Time, task: () => void): Cancel;
}

const ORIGIN = performance.timeOrigin;

/**
 * `performance.now()` leaves out sleep on some systems and not on others. So while a task is planned, the clock is read at
 * least every `WATCH_MS`, and a gap of over `SLEEP_MS` between two readings counts as `WATCH_MS`.
 */
const WATCH_MS = 1000;
const SLEEP_MS = 10_000;

/** The tasks that are due at one time. Each is in an object of its own, so the same function can be there twice. */
interface Group {
  timer?: NodeJS.Timeout;
  readonly entries: Set<{ readonly task: () => void }>;
}

/** Every timer is set for an absolute time, so lateness never adds up. Tasks for the same millisecond share a timer. */
export class SystemClock implements Clock {
  readonly #due = new Map<Time, Group>();
  /** The time of the latest timer that fired. Node's timers can fire a fraction of a millisecond early. */
  #reached: Time = 0;
  #reading = 0;
  #sleptMs = 0;

  now(): Time {
    const reading = performance.now();
    const gap = reading - this.#reading;
    if (gap > SLEEP_MS && this.#due.size > 0) this.#sleptMs += gap - WATCH_MS;
    this.#reading = reading;
    return Math.max(this.#reached, Math.floor(ORIGIN + reading - this.#sleptMs));
  }

  date(): number {
    return Date.now();
  }

  at(time: Time, task: () => void): Cancel {
    const group = this.#due.get(time) ?? this.#newGroup(time);
    const entry = { task };
    group.entries.add(entry);
    return () => {
      group.entries.delete(entry);
      if (group.entries.size > 0 || this.#due.get(time) !== group) return;
      clearTimeout(group.timer);
      this.#due.delete(time);
    };
  }

  #newGroup(time: Time): Group {
    const group: Group = { entries: new Set() };
    const arm = (): void => {
      const wait = Math.max(0, time - this.now());
      group.timer = wait > WATCH_MS ? setTimeout(arm, WATCH_MS) : setTimeout(fire, wait);
    };
    const fire = (): void => {
      // Read while this task is still planned, so that a sleep is noticed.
      this.now();
      this.#due.delete(time);
      this.#reached = Math.max(this.#reached, time);
      for (const { task } of group.entries) task();
    };
    arm();
    this.#due.set(time, group);
    return group;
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

export interface WakeMeter {
  woke(lateMs: number, tookMs: number): void;
}

export interface AlarmDeps {
  readonly clock: Clock;
  readonly meter?: WakeMeter;
}

/** A timer for one task, which can be moved. With a `meter`, it reports how late and how long each run was. */
export class Alarm {
  readonly #deps: AlarmDeps;
  readonly #task: () => void;
  #time: Time = Infinity;
  #cancel: Cancel | undefined;

  constructor(deps: AlarmDeps, task: () => void) {
    this.#deps = deps;
    this.#task = task;
  }

  /** `Infinity` turns it off. */
  set(time: Time): void {
    if (time === this.#time) return;
    this.#cancel?.();
    this.#time = time;
    this.#cancel = time === Infinity ? undefined : this.#deps.clock.at(time, this.#fire);
  }

  readonly #fire = (): void => {
    const { clock, meter } = this.#deps;
    const lateMs = clock.now() - this.#time;
    const start = performance.now();
    this.#time = Infinity;
    this.#cancel = undefined;
    this.#task();
    meter?.woke(lateMs, performance.now() - start);
  };
}
