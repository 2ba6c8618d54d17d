/**
 * Plays routes out in advance, against ghosts that take the shortest way to Pacman. That shows what safe ground cannot:
 * ghosts that follow Pacman round a block leave the pellets that they were guarding. It is a beam search, which keeps
 * only the best few routes at each step.
 */

import type { Spot } from '../distances.ts';
import { isPellet } from '../maze.ts';
import { POWER_TURNS } from '../view.ts';
import type { Forecast } from './forecast.ts';
import { chase, type Shadow, shadowsOf, spotUnder } from './shadows.ts';
import type { Survey } from './survey.ts';

/** The steps in a route, and the routes kept. Together they bound the work. */
const DEPTH = 28;
const BEAM = 8;
/** What a gain or a loss keeps of its worth for each step that it lies ahead. */
const PATIENCE = 0.92;
const WEIGHTS = Array.from({ length: DEPTH + 1 }, (_, step) => PATIENCE ** step);
/** Of eating a frightened ghost, in pellets. */
const GHOST_WORTH = 4;

/** What there is to fear. The costs are in pellets. */
export interface Fears {
  /** Of being caught by a ghost that chases. */
  readonly chased: number;
  /** Whether such a ghost would turn round. */
  readonly turnsBack: boolean;
  /** Of a certain meeting with a ghost that roams. */
  readonly met: number;
  readonly forecast: Forecast;
  /** Of using up a power pellet that may be needed later. */
  readonly waste: number;
}

/** Where a route has got to. */
interface Moment {
  readonly before: Moment | undefined;
  readonly pacman: Spot;
  readonly shadows: readonly Shadow[];
  /** Turns of power left. */
  readonly power: number;
  /** All that the route has gained and lost. */
  readonly worth: number;
}

/** The worth of the best route that starts with `first`. */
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
        // Routes that dither would fill the beam, so a route turns back only at a dead end.
        if (spot === moment.before?.pacman && links.length > 1) continue;
        next.push(advance(survey, fears, moment, closer, spot, step));
      }
    }
    beam = next.length > BEAM ? best(next) : next;
  }
  return Math.max(...beam.map((moment) => moment.worth));
}

/** An insertion sort. On so few, and nearly in order, it takes a fraction of the time that `sort` does. */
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

/** Everyone chooses at once, so the ghosts aim at where Pacman was, whichever way it goes. */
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

/** One turn, the `step`th of the route. A route goes on past a catch, which is only a guess, without that shadow. */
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

/** The shadows that are not on Pacman's spot before their step or after it. Mostly that is all, and the list is shared. */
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
