/** Computes a hazard's probabilities by counting the placements that fit the clues, without enumerating them. */
import { type Cave, tunnelsOf } from '../cave.ts';
import type { RoomId } from '../view.ts';
import { type Chances, noChances } from './chances.ts';
import type { Clues } from './clues.ts';

/** Rooms of which at least one holds the hazard. */
type Suspects = readonly RoomId[];

/**
 * Branches on the first room that explains a warning. Each level has at most three branches and uses up a hazard, so
 * the largest cave's six hazards give at most 729 cases. Once every warning is explained, the remaining hazards may be
 * in any open room.
 */
export function hazardChances(cave: Cave, count: number, clues: Clues, taken: readonly RoomId[]): Chances {
  const closed = new Set([...clues.clear, ...taken]);
  const warnings: Suspects[] = [...clues.found].map((room) => [room]);
  for (const [room, warned] of clues.warned) {
    if (warned) warnings.push(tunnelsOf(cave, room));
    else for (const next of tunnelsOf(cave, room)) closed.add(next);
  }
  const holding = noChances(cave);
  const credit = (room: RoomId, placements: number): number => {
    holding[room] = (holding[room] ?? 0) + placements;
    return placements;
  };

  const place = (left: number, open: readonly RoomId[], unexplained: readonly Suspects[]): number => {
    const [suspects] = unexplained;
    if (left === 0) return suspects ? 0 : 1;
    if (!suspects) {
      const each = binomial(open.length - 1, left - 1);
      for (const room of open) credit(room, each);
      return binomial(open.length, left);
    }
    let [placements, rest] = [0, open];
    for (const room of suspects.filter((suspect) => open.includes(suspect))) {
      if (left > 1) rest = rest.filter((other) => other !== room);
      const others = unexplained.filter((rooms) => !rooms.includes(room));
      placements += credit(room, place(left - 1, rest, others));
    }
    return placements;
  };

  const open = cave.map(({ room }) => room).filter((room) => !closed.has(room));
  const total = place(count, open, warnings) || 1;
  return holding.map((placements) => placements / total);
}

function binomial(among: number, chosen: number): number {
  return chosen === 0 ? 1 : (binomial(among - 1, chosen - 1) * Math.max(among, 0)) / chosen;
}
