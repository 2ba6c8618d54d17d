/** Predicts where roaming ghosts will be, assuming that they never reverse and choose at random at a junction. */
import type { Links, Spot } from '../distances.ts';
import type { Survey } from './survey.ts';

/** The prediction looks this many steps ahead, and drops branches below this probability. */
const STEPS = 16;
const LEAST_CHANCE = 0.02;

/** Indexed by step, with one extra, because Pacman can walk into a ghost on the step after the ghost's last. */
const NO_CHANCES: readonly number[] = Array.from(new Float64Array(STEPS + 2));

export class Forecast {
  readonly #links: Links;
  /** For each cell that a ghost may reach, the probability that one is there at each step from now. */
  readonly #chances: (number[] | undefined)[];

  constructor(survey: Survey) {
    this.#links = survey.paths.ghost;
    this.#chances = new Array(this.#links.length);
    for (const { spot, cameFrom } of survey.nearGhosts) this.#follow(spot, cameFrom, 0, 1);
  }

  /** The probability of meeting a ghost in a cell that Pacman enters at `step`, before or after the ghosts move. */
  risk(spot: Spot, step: number): number {
    const chances = this.#chances[spot];
    return chances && step < chances.length ? (chances[step - 1] ?? 0) + (chances[step] ?? 0) : 0;
  }

  #follow(spot: Spot, cameFrom: Spot, step: number, chance: number): void {
    if (step > STEPS || chance < LEAST_CHANCE) return;
    const chances = this.#chances[spot] ?? NO_CHANCES.slice();
    this.#chances[spot] = chances;
    chances[step] = (chances[step] ?? 0) + chance;
    const links = this.#links[spot] ?? [];
    const goesOn = links.length > 1 && links.includes(cameFrom);
    for (const next of links) {
      if (!goesOn || next !== cameFrom) this.#follow(next, spot, step + 1, chance / (links.length - Number(goesOn)));
    }
  }
}
