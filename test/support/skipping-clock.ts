import { type Clock, SystemClock } from '../../server/clock.ts';

/** Real time, as browsers need, with a way past the pauses that are only there for people to read. */
export class SkippingClock implements Clock {
  #real = new SystemClock();
  #skipped = 0;
  #timers = new Set<{ arm(): void; disarm(): void }>();

  now() {
    return this.#real.now() + this.#skipped;
  }

  at(time: number, task: () => void) {
    const cancel = () => {
      timer.disarm();
      this.#timers.delete(timer);
    };
    const timer = {
      disarm() {},
      arm: () => {
        timer.disarm();
        timer.disarm = this.#real.at(time - this.#skipped, () => {
          cancel();
          task();
        });
      },
    };
    this.#timers.add(timer);
    timer.arm();
    return cancel;
  }

  skip(ms: number) {
    this.#skipped += ms;
    for (const timer of this.#timers) timer.arm();
  }
}
