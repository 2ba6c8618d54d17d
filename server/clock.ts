import { performance } from 'node:perf_hooks';

/** Milliseconds on the server's clock. */
export type Time = number;

export type Cancel = () => void;

export interface Clock {
  /** Whole milliseconds. It never goes back. */
  now(): Time;
  /** Runs `task` once, when `now()` has reached `time`, and never before this call returns. */
  at(time: Time, task: () => void): Cancel;
}

/** A task that usually takes longer than this, such as a match of bots, runs after the others. docs/performance.md has the gain. */
const HEAVY_MS = 0.5;
/** The weight of a task's latest run in its moving average. */
const SMOOTHING = 1 / 8;
/** The most that one run counts for, since the process may have been interrupted during it. */
const OUTLIER_MS = 2;

const ORIGIN = performance.timeOrigin;

interface Group {
  readonly timer: NodeJS.Timeout;
  /** A task is replaced by `undefined` once it has run or been cancelled. */
  readonly tasks: ((() => void) | undefined)[];
  left: number;
}

/** Every timer is set for an absolute time, so lateness never adds up. Tasks for the same millisecond share a timer. */
export class SystemClock implements Clock {
  readonly #due = new Map<Time, Group>();
  readonly #costs = new WeakMap<() => void, { ms: number }>();
  readonly #heavy: (() => void)[] = [];
  /** Node's timers can fire a fraction of a millisecond early. */
  #reached: Time = 0;

  now(): Time {
    return Math.max(this.#reached, Math.floor(ORIGIN + performance.now()));
  }

  at(time: Time, task: () => void): Cancel {
    const group = this.#due.get(time) ?? this.#newGroup(time);
    const place = group.tasks.push(task) - 1;
    group.left++;
    return () => {
      if (!group.tasks[place]) return;
      group.tasks[place] = undefined;
      if (--group.left > 0 || this.#due.get(time) !== group) return;
      clearTimeout(group.timer);
      this.#due.delete(time);
    };
  }

  #newGroup(time: Time): Group {
    const group = {
      timer: setTimeout(() => this.#fire(time, group), Math.max(0, time - this.now())),
      tasks: [],
      left: 0,
    };
    this.#due.set(time, group);
    return group;
  }

  #fire(time: Time, { tasks }: Group): void {
    this.#due.delete(time);
    this.#reached = Math.max(this.#reached, time);
    tasks.forEach((task, place) => {
      if (!task) return;
      const cost = this.#costOf(task);
      if (cost.ms <= HEAVY_MS) run(tasks, place, cost);
      else if (this.#heavy.push(() => run(tasks, place, cost)) === 1) setImmediate(this.#runHeavy);
    });
  }

  #costOf(task: () => void): { ms: number } {
    const known = this.#costs.get(task);
    const cost = known ?? { ms: 0 };
    if (!known) this.#costs.set(task, cost);
    return cost;
  }

  /** Runs one slow task for each turn of the event loop, so that no timer or message waits behind more than one. */
  readonly #runHeavy = (): void => {
    const next = this.#heavy.shift();
    if (this.#heavy.length > 0) setImmediate(this.#runHeavy);
    next?.();
  };
}

function run(tasks: Group['tasks'], place: number, cost: { ms: number }): void {
  const task = tasks[place];
  const start = performance.now();
  tasks[place] = undefined;
  task?.();
  cost.ms += SMOOTHING * (Math.min(performance.now() - start, OUTLIER_MS) - cost.ms);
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
