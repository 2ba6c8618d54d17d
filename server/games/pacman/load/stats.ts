/** Samples from all the players of a load test since the last `reset`. */
export class LoadStats {
  ticks = 0;
  /** For each tick, how much longer than its period it came after the one before, in ms. */
  lateness: number[] = [];
  /** From a change of direction being sent to the patch that shows it, in ms. */
  delays: number[] = [];
  /** Counts by cause. `reset` keeps them. */
  readonly faults = new Map<string, number>();

  reset(): void {
    this.ticks = 0;
    this.lateness = [];
    this.delays = [];
  }

  fault(cause: string): void {
    this.faults.set(cause, (this.faults.get(cause) ?? 0) + 1);
  }
}

export interface Percentiles {
  readonly median: number;
  readonly p99: number;
}

export function percentiles(samples: readonly number[]): Percentiles {
  const sorted = Float64Array.from(samples).sort();
  const at = (share: number): number => sorted[Math.floor(share * sorted.length)] ?? Number.NaN;
  return { median: at(0.5), p99: at(0.99) };
}
