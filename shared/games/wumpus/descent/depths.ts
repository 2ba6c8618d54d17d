/** The figures of the descent. They are tuned with bench/descent.js. */
import type { Loot } from '../view.ts';

export interface Depth {
  /** Each depth has a different number, so a cave's size says which it is. */
  readonly rooms: number;
  readonly pit: number;
  readonly bats: number;
  /** From the start to the wumpus, by a way that needs no gamble. */
  readonly steps: number;
  /** `steps` is the distance from the start. */
  readonly loot: readonly (Omit<Loot, 'room'> & { readonly steps: number })[];
}

const flask = (steps: number): Depth['loot'][number] => ({ kind: 'oil', amount: 3, steps });
const arrow = (steps: number): Depth['loot'][number] => ({ kind: 'arrows', amount: 1, steps });

export const DEPTHS: readonly Depth[] = [
  { rooms: 20, pit: 2, bats: 2, steps: 5, loot: [flask(2), arrow(3)] },
  { rooms: 28, pit: 3, bats: 2, steps: 6, loot: [flask(2), flask(4), arrow(3)] },
  { rooms: 32, pit: 4, bats: 2, steps: 6, loot: [flask(3), flask(4), arrow(3)] },
];

export const ARROWS_AT_START = 4;
/** For teams of one, two and three, and for any larger. A larger team searches faster, and gets less. */
const OIL_AT_START = [23, 22, 19];
const OIL_FOR_MORE = 14;
/** In oil, for each fallen hunter. */
export const COSTS = { haul: 1, climb: 3 };
/** The rounds that a fallen hunter sits out before climbing out unaided. */
export const MOST_ROUNDS_DOWN = 3;
/** The last wumpus moves after this many rounds, or sooner if it is shot at or walked into. */
export const ROAM_ROUNDS = 2;

export function oilFor(hunters: number): number {
  return OIL_AT_START[hunters - 1] ?? OIL_FOR_MORE;
}
