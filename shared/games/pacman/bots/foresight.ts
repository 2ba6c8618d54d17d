/**
 * Plays routes out in advance, against ghosts that take the shortest way to Pacman. That shows what safe ground cannot:
 * ghosts that follow Pacman round a block leave the pellets that they were guarding. It is a beam search, which keeps
 * only the best few routes at each step.
 */

import { isPellet } from '../maze.ts';
import type { Spot } from '../paths.ts';
import { POWER_TURNS } from '../view.ts';
import type { Forecast } from './forecast.ts';
import type { Ghost, Survey } from './survey.ts';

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

/** A ghost as foreseen. Each real one has two, which break ties between equal ways differently. */
interface Shadow extends Ghost {
  readonly takesLast: boolean;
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
  const shadows = nearGhosts.flatMap(({ spot, cameFrom }) =>
    [false, true].map((takesLast) => ({ spot, cameFrom, takesLast })),
  );
  let beam = [advance(survey, fears, { before: undefined, pacman, shadows, power, worth: 0 }, first, 1)];
  for (let step = 2; step <= DEPTH; step++) {
    const next: Moment[] = [];
    for (const moment of beam) {
      const links = paths.pacman[moment.pacman] ?? [];
      for (const spot of links) {
        // Routes that dither would fill the beam, so a route turns back only at a dead end.
        if (spot !== moment.before?.pacman || links.length === 1) next.push(advance(survey, fears, moment, spot, step));
      }
    }
    beam = next.length > BEAM ? next.sort((one, other) => other.worth - one.worth).slice(0, BEAM) : next;
  }
  return Math.max(...beam.map((moment) => moment.worth));
}

/** One turn, the `step`th of the route. A route goes on past a catch, which is only a guess, without that shadow. */
function advance(survey: Survey, fears: Fears, before: Moment, pacman: Spot, step: number): Moment {
  const tile = survey.tiles.charAt(pacman);
  const eats = isPellet(tile) && !hasPassed(before, pacman);
  const power = eats && tile === 'O' ? POWER_TURNS : before.power;
  const shadows: Shadow[] = [];
  for (const shadow of before.shadows) {
    // A frightened ghost may go anywhere, so the best guess is that it stays.
    const moved = power > 0 ? shadow : chase(survey, shadow, before.pacman, fears.turnsBack);
    if (shadow.spot !== pacman && moved.spot !== pacman) shadows.push(moved);
  }
  const meal = eats ? 1 - (tile === 'O' ? fears.waste : 0) : 0;
  const met = (before.shadows.length - shadows.length) / 2;
  const ghostly = power > 0 ? met * GHOST_WORTH : -met * fears.chased - fears.forecast.risk(pacman, step) * fears.met;
  const worth = before.worth + (meal + ghostly) * (WEIGHTS[step] ?? 0);
  return { before, pacman, shadows, power: Math.max(power - 1, 0), worth };
}

function hasPassed(last: Moment, spot: Spot): boolean {
  for (let moment: Moment | undefined = last; moment; moment = moment.before) {
    if (moment.pacman === spot) return true;
  }
  return false;
}

/** Everyone chooses at once, so a ghost aims at where Pacman was. */
function chase({ paths, gap }: Survey, { spot, cameFrom, takesLast }: Shadow, aim: Spot, turnsBack: boolean): Shadow {
  let best = cameFrom;
  let least = Number.POSITIVE_INFINITY;
  for (const next of paths.ghost[spot] ?? []) {
    if (next === cameFrom && !turnsBack) continue;
    const steps = gap(next, aim);
    if (steps < least || (steps === least && takesLast)) {
      best = next;
      least = steps;
    }
  }
  return { spot: best, cameFrom: spot, takesLast };
}
