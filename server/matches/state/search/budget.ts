import type { SearchLimits } from '../match.ts';

/** For one move. In real time every bot moves at every tick. */
const STEPS = { turns: 6000, realTime: 300 };
/** A step of a state with this much JSON, or a list of this many inputs, counts as one more. */
const CHARACTERS_PER_STEP = 1000;
const INPUTS_PER_STEP = 16;
/** All rooms share a thread, so a live server stops a search that has had this long. */
const MOST_MS = { turns: 50, realTime: 5 };

/** What is left for a search to spend. It counts steps, so that the same seed gives the same move on any machine. */
export class Budget {
  #left: number;
  #stepCost = 1;
  readonly #isLate: () => boolean;

  constructor(realTime: boolean, { steps = Infinity, now }: SearchLimits = {}) {
    const pace = realTime ? 'realTime' : 'turns';
    const until = (now?.() ?? 0) + MOST_MS[pace];
    this.#left = Math.min(steps, STEPS[pace]);
    this.#isLate = () => now !== undefined && now() >= until;
  }

  /** Large states are slow to copy and to look through. */
  weigh(characters: number): void {
    this.#stepCost = 1 + Math.floor(characters / CHARACTERS_PER_STEP);
  }

  /** Returns whether there was a step left. */
  spend(): boolean {
    this.#left = this.#isLate() ? -1 : this.#left - this.#stepCost;
    return this.#left >= 0;
  }

  spendOnList(inputs: number): void {
    this.#left -= inputs / INPUTS_PER_STEP;
  }
}
