/** How a crew's work is shared. */
import type { SeatId } from '../../../../game.ts';
import { TICKS_PER_SECOND } from '../../view.ts';

export type CrewStep = { readonly seat: SeatId; readonly lemming: number; readonly turn: number };

const SAME_TIME_TICKS = 2 * TICKS_PER_SECOND;

/** `overlap` counts the steps that come within two seconds of another player's step on another lemming. */
export function crewWork(steps: readonly CrewStep[], seats: readonly SeatId[]): { fewest: number; overlap: number } {
  const coincide = (one: CrewStep, other: CrewStep): boolean =>
    one.seat !== other.seat && one.lemming !== other.lemming && Math.abs(one.turn - other.turn) <= SAME_TIME_TICKS;
  return {
    fewest: Math.min(...seats.map((seat) => steps.filter((step) => step.seat === seat).length)),
    overlap: steps.filter((step) => steps.some((other) => coincide(step, other))).length,
  };
}
