import type { Cave } from '../cave.ts';
import type { RoomId } from '../view.ts';

/** Probabilities, indexed by room number. */
export type Chances = readonly number[];

export function noChances(cave: Cave): number[] {
  return new Array<number>(cave.length + 1).fill(0);
}

export function chanceIn(chances: Chances, rooms: readonly RoomId[]): number {
  return rooms.reduce((sum, room) => sum + (chances[room] ?? 0), 0);
}

/** Scales the weights to sum to 1, unless all are 0. */
export function normalized(weights: Chances): Chances {
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  return weights.map((weight) => weight / total);
}
