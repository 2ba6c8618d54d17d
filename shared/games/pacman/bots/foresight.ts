/**
 * A beam search over Pacman's routes, against simulated ghosts that take the shortest path to Pacman. Unlike `safeRun`,
 * it sees that ghosts which follow Pacman around a block leave their pellets unguarded.
 */

import type { Spot } from '../distances.ts';
import { isPellet } from '../maze.ts';
import { POWER_TURNS } from '../view.ts';
import type { Forecast } from './forecast.ts';
import { chase, type Shadow, shadowsOf, spotUnder } from './shadows.ts';
import type { Survey } from './survey.ts';

/** The route length and the beam width, which together bound the work. */
const DEPTH = 28;
const BEAM = 8;
/** The discount factor per step. */
const PATIENCE = 0.92;
const WEIGHTS = Array.from({ length: DEPTH + 1 }, (_, step) => PATIENCE ** step);
/** The value of eating a frightened ghost, in pellets. */
const GHOST_WORTH = 4;

/** The search's model of the ghosts. Penalties are in pellets. */
export interface Fears {
  /** The penalty for being caught by a chasing ghost. */
  readonly chased: number;
  /** Whether a chasing ghost may reverse. */
  readonly turnsBack: boolean;
  /** The penalty for meeting a roaming ghost, to be multiplied by its probability. */
  readonly met: number;
  readonly forecast: Forecast;
  /** The penalty for eating a power pellet that may be needed later. */
  readonly waste: number;
}

interface Moment {
  readonly before: Moment | undefined;
  readonly pacman: Spot;
  readonly shadows: readonly Shadow[];
  /** Turns of power left. */
  readonly power: number;
  /** The route's discounted gains minus its penalties. */
  readonly worth: number;
}

/** The value of the best route that starts with `first`. */
export function foresee(survey: Survey, fears: Fears, first: Spot): number {
  const { paths, pacman, nearGhosts, power } = survey;
  const start = { before: undefined, pacman, shadows: nearGhosts.flatMap(shadowsOf), power, worth: 0 };
  let beam = [advance(survey, fears, start, chased(survey, fears, start), first, 1)];
  for (let step = 2; step <= DEPTH; step++) {
    const next: Moment[] = [];
    for (const moment of beam) {
      const links = paths.pacman[moment.pacman] ?? [];
      const closer = chased(survey, fears, moment);
      for (const spot of links) {
        // Back-and-forth routes would fill the beam, so a route reverses only at a dead end.
        if (spot === moment.before?.pacman && links.length > 1) continue;
        next.push(advance(survey, fears, moment, closer, spot, step));
      }
    }
    beam = next.length > BEAM ? best(next) : next;
  }
  return Math.max(...beam.map((moment) => moment.worth));
}

/** The best `BEAM` nodes, by insertion sort, which is much faster than `sort` on a short, nearly sorted list. */
function best(moments: readonly Moment[]): Moment[] {
  const sorted: Moment[] = [];
  for (const moment of moments) {
    let place = sorted.length;
    for (; place > 0; place--) {
      const above = sorted[place - 1];
      if (!above || above.worth >= moment.worth) break;
      if (place < BEAM) sorted[place] = above;
    }
    if (place < BEAM) sorted[place] = moment;
  }
  return sorted;
}

/** Moves are simultaneous, so the ghosts aim at Pacman's cell before its move. */
function chased(
  { paths, gapsTo }: Survey,
  { turnsBack }: Fears,
  { pacman, shadows, power }: Moment,
): readonly Shadow[] {
  // A frightened ghost may go anywhere, so the best guess is that it stays.
  if (power > 0) return shadows;
  const toPacman = gapsTo(pacman);
  return shadows.map((shadow) => chase(paths.ghost, shadow, toPacman, turnsBack));
}

/**
 * Simulates the `step`th turn of a route. A predicted catch is uncertain, so the route continues without that ghost.
 */
function advance(
  survey: Survey,
  fears: Fears,
  before: Moment,
  closer: readonly Shadow[],
  pacman: Spot,
  step: number,
): Moment {
  const tile = survey.tiles.charAt(pacman);
  const eats = isPellet(tile) && !hasPassed(before, pacman);
  const power = eats && tile === 'O' ? POWER_TURNS : before.power;
  const shadows = unmet(before.shadows, power > 0 ? before.shadows : closer, pacman);
  const meal = eats ? 1 - (tile === 'O' ? fears.waste : 0) : 0;
  const met = (before.shadows.length - shadows.length) / 2;
  const ghostly = power > 0 ? met * GHOST_WORTH : -met * fears.chased - fears.forecast.risk(pacman, step) * fears.met;
  const worth = before.worth + (meal + ghostly) * (WEIGHTS[step] ?? 0);
  return { before, pacman, shadows, power: Math.max(power - 1, 0), worth };
}

/** The ghosts that are not in Pacman's cell before or after their step. Reuses `after` if that is all of them. */
function unmet(before: readonly Shadow[], after: readonly Shadow[], pacman: Spot): readonly Shadow[] {
  const misses = (shadow: Shadow, index: number): boolean =>
    spotUnder(shadow) !== pacman && spotUnder(before[index] ?? shadow) !== pacman;
  return after.every(misses) ? after : after.filter(misses);
}

function hasPassed(last: Moment, spot: Spot): boolean {
  for (let moment: Moment | undefined = last; moment; moment = moment.before) {
    if (moment.pacman === spot) return true;
  }
  return false;
}
