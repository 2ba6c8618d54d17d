/**
 * The `expert` Pacman scores each move on two things: whether it leaves an escape whatever the ghosts do, and how much
 * the best route after it eats if the ghosts chase. The first keeps Pacman alive, and the second makes progress.
 */
import type { Move } from '../view.ts';
import { Forecast } from './forecast.ts';
import { type Fears, foresee } from './foresight.ts';
import { type Hunch, revised } from './hunch.ts';
import { safeRun } from './safe-ground.ts';
import { type Survey, surveyOf } from './survey.ts';
import { cheapest, type Situation } from './ways.ts';

/** A safe run of this many steps counts as an escape. */
const WAY_OUT = 6;
/** In pellets: the cost per step that a safe run falls short of `ESCAPE_STEPS`, and per step to the nearest pellet. */
const DANGER_COST = 4;
const DISTANCE_COST = 0.5;
/** In pellets. Higher penalties lose more lives, because matches then last longer. */
const FULL_FEARS = { chased: 30, met: 15, waste: 7 };
/** Penalties halve after this many turns without scoring. The last life stays cautious for longer. */
const STARVING = 60;
const STARVING_ON_LAST_LIFE = 180;
/** Below this value of `roaming`, the ghosts are treated as chasers. */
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

/** Penalties shrink with the time since Pacman last scored, which breaks a stand-off. */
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
