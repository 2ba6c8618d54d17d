/** Placing a battle's players. Everyone in a colony has its score and its rank. */
import type { Outcome, SeatId } from '../../../game.ts';
import type { TableStatus } from '../../../table-rules.ts';
import type { BattleMatch } from './match.ts';
import { colonyOfSeat } from './sides.ts';
import { LAST_TURN } from './world.ts';

export function scoreOfSeat({ sides, world }: BattleMatch, seat: SeatId): number {
  return world.tallies[colonyOfSeat(sides, seat) ?? -1]?.score ?? 0;
}

/** A colony whose people have left still takes a place. If all are level, nobody has won. */
export function battleOutcome(match: BattleMatch): Outcome | undefined {
  const { pace, sides, world, crews } = match;
  if (pace.due !== null) return undefined;
  const field = world.tallies.flatMap(({ score }, colony) => Array<number>(crews[colony]?.length || 1).fill(score));
  const isLevel = field.every((score) => score === field[0]);
  const standings = sides.seated.map(({ seat }) => {
    const score = scoreOfSeat(match, seat);
    return { seat, score, rank: isLevel ? 2 : 1 + field.filter((other) => other > score).length };
  });
  return { standings };
}

/** A close race late in the match, and lemmings being stolen, are what is worth watching. */
export function battleStatus({ world, hauls }: BattleMatch): TableStatus {
  const progress = world.turn / LAST_TURN;
  const [leader = 0, second = 0] = world.tallies.map(({ score }) => score).sort((one, other) => other - one);
  return { progress, action: progress * (1 + second / Math.max(1, leader)) + Math.min(1, hauls.flat().length / 10) };
}
