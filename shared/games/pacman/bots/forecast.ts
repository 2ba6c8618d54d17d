/** Predicts where roaming ghosts will be, assuming that they never reverse and choose at random at a junction. */
import type { Adjacency, CellIndex } from '../graph.ts';
import type { Analysis } from './analysis.ts';

/** The prediction looks this many steps ahead, and drops branches below this probability. */
const STEPS = 16;
const MIN_CHANCE = 0.02;

/** Indexed by step, with one extra, because Pacman can walk into a ghost on the step after the ghost's last. */
const NO_CHANCES: readonly number[] = Array.from(new Float64Array(STEPS + 2));

export class Forecast {
  readonly #links: Adjacency;
  /** For each cell that a ghost may reach, the probability that one is there at each step from now. */
  readonly #chances: (number[] | undefined)[];

  constructor(analysis: Analysis) {
    this.#links = analysis.graph.ghost;
    this.#chances = new Array(this.#links.length);
    for (const { cellIndex, cameFrom } of analysis.nearGhosts) this.#follow(cellIndex, cameFrom, 0, 1);
  }

  /** The probability of meeting a ghost in a cell that Pacman enters at `step`, before or after the ghosts move. */
  risk(cellIndex: CellIndex, step: number): number {
    const chances = this.#chances[cellIndex];
    return chances && step < chances.length ? (chances[step - 1] ?? 0) + (chances[step] ?? 0) : 0;
  }

  #follow(cellIndex: CellIndex, cameFrom: CellIndex, step: number, chance: number): void {
    if (step > STEPS || chance < MIN_CHANCE) return;
    const chances = this.#chances[cellIndex] ?? NO_CHANCES.slice();
    this.#chances[cellIndex] = chances;
    chances[step] = (chances[step] ?? 0) + chance;
    const links = this.#links[cellIndex] ?? [];
    const goesOn = links.length > 1 && links.includes(cameFrom);
    for (const next of links) {
      if (!goesOn || next !== cameFrom)
        this.#follow(next, cellIndex, step + 1, chance / (links.length - Number(goesOn)));
    }
  }
}
