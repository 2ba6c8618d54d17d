/** Lemmings at several tables, which race each other on the same map. Each battle is placed by itself. */
import type { MatchTime, SeatId } from '../../game.ts';
import type { Rating, TablePlan, TableRules, TableStatus } from '../../table-rules.ts';
import { BATTLE_SEATS } from './battle/sides.ts';
import { battleStatus, scoreOfSeat } from './battle/standings.ts';
import { newColony } from './colony/colony.ts';
import { colonyView, DEFAULT_GOAL, START_SPEED } from './colony/match.ts';
import type { Options } from './options.ts';
import { PAUSED } from './pace.ts';
import { startRescue } from './rescue/match.ts';
import { rescueView } from './rescue/rescue-view.ts';
import { type ActiveMatch, type LemmingsState, outcome, view } from './state.ts';
import { type LemmingsView, SKILLS } from './view.ts';

const TABLE_SIZES = { rescue: 4, colony: 6 };
/** How much progress a rescue can show before any lemming is saved. */
const WORK_SHARE = 0.5;

export const tables: TableRules<Options, LemmingsState, LemmingsView> = { plan, rate, status, cover };

function plan({ rules, map }: Options): TablePlan<Options> {
  if (rules === 'editor') return { ranking: 'seats', samePuzzle: false };
  if (rules === 'battle') return { size: BATTLE_SEATS, ranking: 'seats', samePuzzle: false };
  // A friendly match is on another map than the race, so that it gives nothing away.
  const other = map.trim().toLowerCase() === 'hourglass' ? 'burrow' : 'hourglass';
  const friendly = { rules: 'colony', map: other, goal: DEFAULT_GOAL } as const;
  return { size: TABLE_SIZES[rules], ranking: 'tables', samePuzzle: true, friendly };
}

/** A rescue counts its best attempt. The editor's trials count for nothing. */
function tally({ play, editor }: LemmingsState): { saved: number; goal: number } {
  if (editor || play.rules === 'editor' || play.rules === 'battle') return { saved: 0, goal: 1 };
  if (play.rules === 'colony') return { saved: play.colony.saved, goal: play.goal };
  return { saved: Math.max(play.world.saved, play.mostSaved ?? 0), goal: play.level.terms.goal };
}

/** Time counts only for a table that has reached the goal, so that giving up early gains nothing. */
function rate(state: LemmingsState, seat: SeatId, now: MatchTime): Rating {
  if (state.play.rules === 'battle') {
    const score = scoreOfSeat(state.play, seat);
    return { score, order: [score] };
  }
  const { saved, goal } = tally(state);
  return { score: saved, order: [saved, saved >= goal ? 0 - now : 0] };
}

function status(state: LemmingsState): TableStatus {
  if (outcome(state)) return { progress: 1, action: 0 };
  if (state.play.rules === 'battle') return battleStatus(state.play);
  const { saved, goal } = tally(state);
  const [home, work] = [saved / goal, WORK_SHARE * workDone(state)];
  return { progress: work + (1 - work) * home, action: home + Number(isMoving(state.play)) };
}

/** The share of a rescue's skills given so far. Wrong ones count too, or the progress would confirm each right step. */
function workDone({ play, editor }: LemmingsState): number {
  if (editor || play.rules !== 'rescue') return 0;
  const needed = play.solution.length || SKILLS.reduce((sum, skill) => sum + play.level.terms.skills[skill], 0);
  return Math.min(1, play.world.gifts.length / Math.max(1, needed));
}

function isMoving(play: ActiveMatch): boolean {
  if (play.rules === 'editor' || play.pace.due === null) return false;
  return play.rules !== 'colony' || play.colony.lemmings.length > 0;
}

/** The map before anyone touched it. A battle and the editor have nothing to hide. */
function cover(state: LemmingsState): LemmingsView {
  const { play, editor } = state;
  if (editor || play.rules === 'editor' || play.rules === 'battle') return view(state);
  if (play.rules === 'rescue') {
    return rescueView({ ...startRescue({ ...play, dealing: [], ownGoal: true }, false, [], 0), pace: PAUSED }, false);
  }
  const colony = newColony({ rows: play.firstRows ?? play.colony.rows, entrance: play.colony.entrance });
  return colonyView({ ...play, colony, speed: START_SPEED, pace: PAUSED }, false);
}
