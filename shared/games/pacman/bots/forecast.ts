/** Where ghosts that roam are likely to be: they keep on without turning back, and take any way at a fork. */
import type { Links, Spot } from '../paths.ts';
import type { Survey } from './survey.ts';

/** A ghost is followed for this many steps, and down no way that is less likely than this. */
const STEPS = 16;
const LEAST_CHANCE = 0.02;

export class Forecast {
  readonly #links: Links;
  /** For each step from now, the chance of a ghost on each spot. */
  readonly #chances = Array.from({ length: STEPS + 1 }, () => new Map<Spot, number>());

  constructor(survey: Survey) {
    this.#links = survey.paths.ghost;
    for (const { spot, cameFrom } of survey.nearGhosts) this.#follow(spot, cameFrom, 0, 1);
  }

  /** The chance that Pacman meets a ghost on the spot that it enters at this step, before the ghosts move or after. */
  risk(spot: Spot, step: number): number {
    return (this.#chances[step - 1]?.get(spot) ?? 0) + (this.#chances[step]?.get(spot) ?? 0);
  }

  #follow(spot: Spot, cameFrom: Spot, step: number, chance: number): void {
    const chances = this.#chances[step];
    if (!chances || chance < LEAST_CHANCE) return;
    chances.set(spot, (chances.get(spot) ?? 0) + chance);
    const links = this.#links[spot] ?? [];
    const ways = links.length === 1 ? links : links.filter((next) => next !== cameFrom);
    for (const next of ways) this.#follow(next, spot, step + 1, chance / ways.length);
  }
}
