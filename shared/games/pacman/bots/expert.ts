/**
 * The `expert` Pacman scores each move on two things: whether it leaves an escape whatever the ghosts do, and how much
 * the best route after it eats if the ghosts chase. The first keeps Pacman alive, and the second makes progress.
 */
import type { Move } from '../view.ts';
import { type Analysis, analyze, safeRun } from './analysis.ts';
import { bestRouteValue, type Penalties } from './beam-search.ts';
import { Forecast } from './forecast.ts';
import { cheapest, type Situation } from './strategy.ts';

/** A safe run of this many steps counts as an escape. */
const ESCAPE_STEPS = 6;
/** In pellets: the cost per step that a safe run falls short of `ESCAPE_STEPS`, and per step to the nearest pellet. */
const DANGER_COST = 4;
const DISTANCE_COST = 0.5;
/** In pellets. Higher penalties lose more lives, because matches then last longer. */
const FULL_PENALTIES = { chased: 30, met: 15, waste: 7 };
/** Penalties halve after this many turns without scoring. The last life stays cautious for longer. */
const STALL_TURNS = 60;
const STALL_TURNS_ON_LAST_LIFE = 180;
/** Below this value of `roaming`, the ghosts are treated as chasers. */
const CHASERS_ROAMING = 0.3;

export function expert(situation: Situation, lastMemory: ExpertMemory): { move: Move; learned: ExpertMemory } {
  const { view, random } = situation;
  const analysis = analyze(situation);
  const learned = updateMemory(lastMemory, analysis, view.score);
  const penalties = penaltiesOf(analysis, learned, view.lives);
  const move = cheapest(random.shuffled(situation.candidates), ({ cellIndex }) => {
    const danger = ESCAPE_STEPS - safeRun(analysis, cellIndex, ESCAPE_STEPS);
    return (
      danger * DANGER_COST +
      analysis.toPellet(cellIndex) * DISTANCE_COST -
      bestRouteValue(analysis, penalties, cellIndex)
    );
  });
  return { move, learned };
}

/** Penalties shrink with the time since Pacman last scored, which breaks a stand-off. */
function penaltiesOf(analysis: Analysis, { hunger, roaming }: ExpertMemory, lives: number): Penalties {
  const caution = 1 / (1 + (hunger / (lives > 1 ? STALL_TURNS : STALL_TURNS_ON_LAST_LIFE)) ** 2);
  return {
    chased: caution * FULL_PENALTIES.chased,
    turnsBack: roaming < CHASERS_ROAMING,
    met: caution * roaming * FULL_PENALTIES.met,
    forecast: new Forecast(analysis),
    waste: analysis.saving ? caution * FULL_PENALTIES.waste : 0,
  };
}

/** What `expert` learns as it plays. It is not told which ghosts it faces, so it infers that from their moves. */
export type ExpertMemory = {
  /** From 0, for ghosts that always take a shortest path to Pacman, to 1 for ghosts that often stray from it. */
  readonly roaming: number;
  /** Turns since the score last changed. */
  readonly hunger: number;
  readonly score: number;
};

export const INITIAL_MEMORY: ExpertMemory = { roaming: 0.5, hunger: 0, score: 0 };

/** The fraction by which a stray step moves `roaming` towards 1, and its decay factor in a turn without one. */
const LEARNING_RATE = 0.3;
const DECAY = 0.97;
/** A ghost within this many steps of another may have been blocked, so its step is ignored. */
const CROWDED = 3;

function updateMemory(learned: ExpertMemory, analysis: Analysis, score: number): ExpertMemory {
  return { roaming: roamingAfter(learned, analysis), hunger: score === learned.score ? learned.hunger + 1 : 0, score };
}

function roamingAfter({ roaming }: ExpertMemory, { nearGhosts, distancesTo, pacmanCameFrom, power }: Analysis): number {
  if (power > 0) return roaming;
  const toPacman = distancesTo(pacmanCameFrom);
  const strayed = nearGhosts.some(
    (ghost) =>
      toPacman.at(ghost.cellIndex) > toPacman.at(ghost.cameFrom) &&
      nearGhosts.every((other) => other === ghost || distancesTo(ghost.cameFrom).at(other.cellIndex) > CROWDED),
  );
  return strayed ? roaming + (1 - roaming) * LEARNING_RATE : roaming * DECAY;
}
