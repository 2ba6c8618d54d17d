/** A multiplayer colony. Any player can add lemmings, step, run, and edit walls. */
import type { MatchTime, SeatId } from '../../../game.ts';
import { Refusal } from '../../../refusal.ts';
import type { Rows } from '../ground.ts';
import { LEMMINGS_LIMITS } from '../limits.ts';
import type { ChosenMap } from '../maps/choose.ts';
import { afterInput, afterTick, isDue, PAUSED, type Pace, running } from '../pace.ts';
import { refuse } from '../refusals.ts';
import type { ColonyView, LemmingsInput } from '../view.ts';
import { addLemming, type Colony, isSaved, newColony, playTurn, reshape } from './colony.ts';

export const DEFAULT_GOAL = 10;
export const START_SPEED = 4;
/** The longest animation of a manual step, at any speed. */
const STEP_MS = 250;

export type ColonyMatch = {
  readonly rules: 'colony';
  readonly id: string | null;
  readonly name: string;
  readonly colony: Colony;
  /** The map before any wall was built or removed. */
  readonly firstRows?: Rows;
  readonly goal: number;
  readonly speed: ColonyView['speed'];
  readonly pace: Pace;
  /** How many of each player's lemmings have been saved. */
  readonly scores: Readonly<Record<SeatId, number>>;
};

export function startColony({ id, level, ownGoal }: ChosenMap, goal?: number): ColonyMatch {
  return {
    rules: 'colony',
    id,
    name: level.terms.name,
    colony: newColony(level),
    firstRows: level.rows,
    goal: goal ?? (ownGoal ? level.terms.goal : DEFAULT_GOAL),
    speed: START_SPEED,
    pace: PAUSED,
    scores: {},
  };
}

export function actInColony(
  before: ColonyMatch,
  seat: SeatId,
  input: LemmingsInput,
  now: MatchTime,
): ColonyMatch | Refusal {
  const match = handleInput(before, seat, input, now);
  return match instanceof Refusal ? match : { ...match, pace: afterInput(match.pace) };
}

function handleInput(match: ColonyMatch, seat: SeatId, input: LemmingsInput, now: MatchTime): ColonyMatch | Refusal {
  const changed = (colony: Colony | Refusal): ColonyMatch | Refusal =>
    colony instanceof Refusal ? colony : { ...match, colony };
  switch (input.type) {
    case 'add': {
      const limit = LEMMINGS_LIMITS.colonyLemmings;
      return match.colony.lemmings.length < limit
        ? changed(addLemming(match.colony, seat))
        : refuse('colony-full', { limit });
    }
    case 'build':
    case 'remove':
      return changed(reshape(match.colony, input.type, input));
    case 'step':
      return afterTurn({ ...match, pace: PAUSED });
    case 'run':
      return { ...match, pace: running(match.pace, now, 0) };
    case 'pause':
      return { ...match, pace: PAUSED };
    case 'speed': {
      const paced = { ...match, speed: input.speed };
      return match.pace.due === null ? paced : { ...paced, pace: running(match.pace, now, turnMs(paced)) };
    }
    default:
      return refuse('other-rules', { input: input.type, rules: 'colony' });
  }
}

export function tickColony(match: ColonyMatch, now: MatchTime): ColonyMatch {
  return { ...(isDue(match.pace, now) ? afterTurn(match) : match), pace: afterTick(match.pace, now, turnMs(match)) };
}

function afterTurn(match: ColonyMatch): ColonyMatch {
  const colony = playTurn(match.colony);
  const scores = { ...match.scores };
  for (const lemming of colony.left)
    if (lemming.by && isSaved(colony.rows, lemming)) scores[lemming.by] = (scores[lemming.by] ?? 0) + 1;
  return { ...match, colony, scores };
}

function turnMs({ speed }: ColonyMatch): number {
  return Math.round(1000 / speed);
}

export function isWon({ colony, goal }: ColonyMatch): boolean {
  return colony.saved >= goal;
}

export function colonyView(match: ColonyMatch, trial: boolean): ColonyView {
  const { id, name, goal, speed } = match;
  const { turn, lemmings, left, rows, entrance, saved, lost } = match.colony;
  const runs = match.pace.due !== null;
  const step = runs ? turnMs(match) : Math.min(turnMs(match), STEP_MS);
  const won = isWon(match);
  return {
    turn,
    lemmings,
    left,
    rows,
    saved,
    lost,
    running: runs,
    step,
    speed,
    won,
    rules: 'colony',
    id,
    name,
    entrance,
    goal,
    trial,
  };
}
