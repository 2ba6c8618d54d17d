import { type Clock, SystemClock } from '../../server/clock.ts';

/** The period of the server's heartbeat, without which a page gives up on its socket. */
const SHORT_MS = 250;

/** Real time, as browsers and child processes need, which a test can skip or stop. */
export class SkippingClock implements Clock {
  #real = new SystemClock();
  #skipped = 0;
  #stoppedAt: number | undefined;
  #timers = new Set<{ arm(): void; disarm(): void }>();

  now() {
    return this.#stoppedAt ?? this.#real.now() + this.#skipped;
  }

  date() {
    return this.now();
  }

  at(time: number, task: () => void) {
    const cancel = () => {
      timer.disarm();
      this.#timers.delete(timer);
    };
    const run = () => {
      cancel();
      task();
    };
    const timer = {
      disarm() {},
      arm: () => {
        timer.disarm();
        const wait = time - this.now();
        if (this.#stoppedAt === undefined) timer.disarm = this.#real.at(time - this.#skipped, run);
        else if (wait <= SHORT_MS) timer.disarm = this.#real.at(this.#real.now() + wait, run);
      },
    };
    this.#timers.add(timer);
    timer.arm();
    return cancel;
  }

  skip(ms: number) {
    this.#skipped += ms;
    if (this.#stoppedAt !== undefined) this.#stoppedAt += ms;
    this.#rearm();
  }

  /** No deadline or countdown runs out during `steps`, however long they take. Short timers still fire. */
  async whileStopped(steps: () => Promise<unknown>) {
    this.#stoppedAt = this.now();
    this.#rearm();
    try {
      await steps();
    } finally {
      this.#skipped = this.#stoppedAt - this.#real.now();
      this.#stoppedAt = undefined;
      this.#rearm();
    }
  }

  #rearm() {
    for (const timer of this.#timers) timer.arm();
  }
}
