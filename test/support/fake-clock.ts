import { FakeClock as PlainClock } from '../../library/testing/room/fake-clock.ts';

/** The library's fake clock, with the mishaps that only the server's own tests need. */
export class FakeClock extends PlainClock {
  /** How far the calendar is from `now()`, as after a sleep or when somebody sets it. */
  dateAhead = 0;

  date() {
    return this.time + this.dateAhead;
  }

  get timers() {
    return this.tasks.size;
  }

  /** Lets time pass without running what falls due, as when the server is busy. */
  jump(ms: number) {
    this.time += ms;
  }
}
