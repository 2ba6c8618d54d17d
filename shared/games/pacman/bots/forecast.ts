/** Where ghosts that roam are likely to be: they keep on without turning back, and take any way at a fork. */
import type { Links, Spot } from '../distances.ts';
import type { Survey } from './survey.ts';

/** A ghost is followed for this many steps, and down no way that is less likely than this. */
const STEPS = 16;
const LEAST_CHANCE = 0.02;

/** Up to the step after the last, when Pacman could still walk into the ghost. */
const NO_CHANCES: readonly number[] = Array.from(new Float64Array(STEPS + 2));

export class Forecast {
  readonly #links: Links;
  /** For each spot that a ghost may reach, its chance of being there at each step from now. */
  readonly #chances: (number[] | undefined)[];

  constructor(survey: Survey) {
    this.#links = survey.paths.ghost;
    this.#chances = new Array(this.#links.length);
    for (const { spot, cameFrom } of survey.nearGhosts) this.#follow(spot, cameFrom, 0, 1);
  }

  /** The chance that Pacman meets a ghost on the spot that it enters at this step, before the ghosts move or after. */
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
