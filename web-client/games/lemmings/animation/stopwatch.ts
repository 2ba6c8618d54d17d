/** Counts the time for which play has run, so that waves and traps stop in a pause and go on from where they were. */
export class Stopwatch {
  private elapsedMs = 0;
  private runningAt: number | null = null;

  /** `now` is in ms. The time since the last call counts if play was running at both. */
  secondsAt(now: number, running: boolean): number {
    if (running) this.elapsedMs += Math.max(0, now - (this.runningAt ?? now));
    this.runningAt = running ? now : null;
    return this.elapsedMs / 1000;
  }
}
