/**
 * Asks two things of each move. Does it leave a way out, whatever the ghosts do? And how much does the best route from
 * it eat, if the ghosts give chase? The first keeps Pacman alive, and the second keeps it from running in circles.
 */
import type { Move } from '../view.ts';
import { Forecast } from './forecast.ts';
import { type Fears, foresee } from './foresight.ts';
import { type Hunch, revised } from './hunch.ts';
import { safeRun } from './safe-ground.ts';
import { type Survey, surveyOf } from './survey.ts';
import { cheapest, type Situation } from './ways.ts';

/** A safe run of this many steps counts as a way out. */
const WAY_OUT = 6;
/** Costs, in pellets: of each step that a run falls short of a way out, and of each step to the nearest pellet. */
const DANGER_COST = 4;
const DISTANCE_COST = 0.5;
/** More fear than this loses more lives, for the match lasts longer. */
const FULL_FEARS = { chased: 30, met: 15, waste: 7 };
/** After this many turns with nothing to eat, it fears half as much. A last life is worth more patience. */
const STARVING = 60;
const STARVING_ON_LAST_LIFE = 180;
/** Ghosts that roam less than this are taken for chasers. */
const CHASERS_ROAMING = 0.3;

export function expert(situation: Situation, lastHunch: Hunch): { move: Move; hunch: Hunch } {
  const { view, random } = situation;
  const survey = surveyOf(situation);
  const hunch = revised(lastHunch, survey, view.score);
  const fears = fearsOf(survey, hunch, view.lives);
  const move = cheapest(random.shuffled(situation.ways), ({ spot }) => {
    const danger = WAY_OUT - safeRun(survey, spot, WAY_OUT);
    return danger * DANGER_COST + survey.toPellet(spot) * DISTANCE_COST - foresee(survey, fears, spot);
  });
  return { move, hunch };
}

/** Hunger makes it bold, which ends a stand-off. */
function fearsOf(survey: Survey, { hunger, roaming }: Hunch, lives: number): Fears {
  const caution = 1 / (1 + (hunger / (lives > 1 ? STARVING : STARVING_ON_LAST_LIFE)) ** 2);
  return {
    chased: caution * FULL_FEARS.chased,
    turnsBack: roaming < CHASERS_ROAMING,
    met: caution * roaming * FULL_FEARS.met,
    forecast: new Forecast(survey),
    waste: survey.saving ? caution * FULL_FEARS.waste : 0,
  };
}
