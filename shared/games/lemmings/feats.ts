/** The moments of a match that are worth showing again. A trial in the editor has none. */
import type { Feat, SeatId } from '../../game.ts';
import type { BattleMatch } from './battle/match.ts';
import { commandersOf } from './battle/sides.ts';
import { LAST_TURN, TURN_MS } from './battle/world.ts';
import { type ColonyMatch, isWon } from './colony/match.ts';
import { DANGER_TICKS, type Scene, ticksSpared } from './prediction.ts';
import type { RescueMatch } from './rescue/match.ts';
import type { LemmingsState } from './state.ts';
import { isGone, type Lemming, leadersOf, TICKS_PER_SECOND } from './view.ts';

const NONE: readonly Feat[] = [];
/** Meeting the goal, or taking the lead, is late with no more than this many seconds left. */
const LATE_SECONDS = 20;

export function feats({ play: before }: LemmingsState, { play: after, editor }: LemmingsState): readonly Feat[] {
  if (editor || before === after) return NONE;
  if (before.rules === 'battle' && after.rules === 'battle') return inBattle(before, after);
  if (before.rules === 'rescue' && after.rules === 'rescue') return inRescue(before, after);
  return before.rules === 'colony' && after.rules === 'colony' ? inColony(before, after) : NONE;
}

function inRescue({ world: was }: RescueMatch, { world, level, pace }: RescueMatch): readonly Feat[] {
  if (world.turn === was.turn && world.gifts.length === was.gifts.length + 1) {
    // In a pause there is no hurry.
    const weight = pace.due === null ? 0.4 : 1;
    return narrowEscape({ rules: 'rescue', ...was }, { rules: 'rescue', ...world }, 1000 / TICKS_PER_SECOND, weight);
  }
  const { goal, time, lemmings } = level.terms;
  if (world.saved < goal || was.saved >= goal) return NONE;
  const seat = busiest(world.lemmings);
  if (!seat) return NONE;
  const left = time - world.turn / TICKS_PER_SECOND;
  if (left <= LATE_SECONDS)
    return [{ kind: 'last-second', seat, value: left, merit: 0.95 - (0.45 * left) / LATE_SECONDS }];
  const merit =
    0.1 + 0.2 * Math.min(1, world.gifts.length / 15) + (0.1 * world.saved) / lemmings + 0.05 * (left / time);
  return [{ kind: 'homecoming', seat, value: world.saved, merit }];
}

/** Whoever was the last to give a skill to the most lemmings. It is never someone who has given none. */
function busiest(lemmings: readonly Lemming[], seats = lemmings.flatMap(({ by }) => by ?? [])): SeatId | undefined {
  const count = (seat: SeatId): number => lemmings.filter(({ by }) => by === seat).length;
  return seats.filter((seat) => count(seat) > 0).toSorted((one, other) => count(other) - count(one))[0];
}

/** For a step in which one lemming was given a skill. It is worth more the closer the call, and the more lemmings follow. */
function narrowEscape(before: Scene, after: Scene, tickMs: number, weight: number): readonly Feat[] {
  const index = after.lemmings.findIndex((lemming, at) => lemming !== before.lemmings[at]);
  const { by: seat, row, col } = after.lemmings[index] ?? {};
  if (!seat || row === undefined || col === undefined) return NONE;
  const ticks = ticksSpared(before, after, index);
  if (ticks === undefined) return NONE;
  const near = after.lemmings.filter((one) => !isGone(one) && Math.hypot(one.row - row, one.col - col) <= DANGER_TICKS);
  const merit = weight * (0.15 + 0.35 * (1 - (ticks - 1) / DANGER_TICKS) + 0.3 * (1 - 0.85 ** (near.length - 1)));
  return [{ kind: 'last-second', seat, value: (ticks * tickMs) / 1000, merit }];
}

function inBattle(before: BattleMatch, after: BattleMatch): readonly Feat[] {
  const [was, { world, arena, hauls, sides }] = [before.world, after];
  if (world.turn === was.turn) {
    if (world.stocks === was.stocks) return NONE;
    const rules = { rules: 'battle', wraps: arena.wraps } as const;
    return narrowEscape({ ...rules, ...was }, { ...rules, ...world }, TURN_MS, 0.8);
  }
  if (world.tallies === was.tallies) return NONE;
  const left = ((LAST_TURN - world.turn) * TURN_MS) / 1000;
  const isLeader = ({ tallies }: typeof world, colony: number): boolean =>
    String(leadersOf(tallies)) === String(colony);
  // A stand-in gives its skills in the name of the person who is away.
  const isPresent = (seat: SeatId): boolean => sides.seated.some((side) => side.seat === seat && !side.away);
  return world.tallies.flatMap(({ stolen, score }, colony) => {
    const steals = stolen > (was.tallies[colony]?.stolen ?? 0);
    const overtakes = left <= 2 * LATE_SECONDS && isLeader(world, colony) && !isLeader(was, colony);
    const seat = (steals || overtakes) && busiest(world.lemmings, commandersOf(sides, colony).filter(isPresent));
    if (!seat) return NONE;
    const haul = hauls[colony]?.length ?? 0;
    const steal = { kind: 'steal', seat, value: haul, merit: 0.9 * (1 - 0.93 ** haul) + Math.min(0.05, stolen / 1000) };
    const lead = { kind: 'late-lead', seat, value: left, merit: 0.8 - (0.3 * left) / LATE_SECONDS + score / 2000 };
    return [...(steals ? [steal] : []), ...(overtakes ? [lead] : [])];
  });
}

/** The colony's goal is met. The feat is that of whoever brought most home. */
function inColony(before: ColonyMatch, after: ColonyMatch): readonly Feat[] {
  if (!isWon(after) || isWon(before)) return NONE;
  const [best] = Object.entries(after.scores).sort(([, one], [, other]) => other - one);
  if (!best) return NONE;
  const [seat, value] = best;
  const { saved, lost, turn } = after.colony;
  return [
    {
      kind: 'homecoming',
      seat,
      value,
      merit: 0.3 * (1 - 0.9 ** value) * (saved / (saved + lost)) + 0.1 / (1 + turn / 50),
    },
  ];
}
