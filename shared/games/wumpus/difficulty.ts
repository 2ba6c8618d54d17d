/** Different caves of equal difficulty, for tables that race each other. */
import { Random } from '../../random.ts';
import { type Cave, caveOf, tunnelsOf } from './cave.ts';
import { drawSetUp, type SetUp } from './hunt.ts';
import type { RoomId, VariantName } from './view.ts';

/** A table that has found no exact match in this many caves takes the closest. */
const MOST_DRAWS = 2000;
/** Nearer than this, the quarry is sensed at the start or after one step. */
const LEAST_STEPS = 3;

/** A hazard is a danger other than the quarry. A room is calm if there is none in it or next to it. */
export type Difficulty = {
  /** From the start to the quarry, through calm rooms as far as one next to it. Infinity if there is no such way. */
  readonly steps: number;
  /** The rooms that can be reached with no risk in fewer steps than the quarry, which a team may search first. */
  readonly nearerRooms: number;
  /** How many of the quarry's neighbours are among those, so that it can be sensed from them. */
  readonly approaches: number;
  /** Within two tunnels of the start. */
  readonly hazardsNearStart: number;
};

export function difficultyOf({ variant, rooms, start, placement }: SetUp): Difficulty {
  const cave = caveOf(variant, rooms);
  const [lair = start] = placement.quarry;
  const hazards = [...placement.pit, ...placement.bats, ...placement.lusers];
  const isCalm = (room: RoomId): boolean => !tunnelsOf(cave, room).some((next) => hazards.includes(next));
  const safeSteps = stepsFrom(cave, start, (room) => room !== lair && isCalm(room));
  const stepsTo = (room: RoomId): number => safeSteps.get(room) ?? Infinity;
  const steps = 1 + Math.min(...tunnelsOf(cave, lair).map(stepsTo));
  const nearStart = tunnelsOf(cave, start).flatMap((room) => [room, ...tunnelsOf(cave, room)]);
  return {
    steps,
    nearerRooms: [...safeSteps.values()].filter((count) => count < steps).length,
    approaches: tunnelsOf(cave, lair).filter((room) => stepsTo(room) < Infinity).length,
    hazardsNearStart: hazards.filter((room) => nearStart.includes(room)).length,
  };
}

/** The fewest steps to each room, leaving only the rooms that `goesOn` allows. */
function stepsFrom(cave: Cave, start: RoomId, goesOn: (room: RoomId) => boolean): Map<RoomId, number> {
  const steps = new Map([[start, 0]]);
  for (const [room, count] of steps) {
    if (!goesOn(room)) continue;
    for (const next of tunnelsOf(cave, room)) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}

/** The cave that sets a round's difficulty. Its quarry can be sensed from two sides with no gamble on the way. */
export function modelCave(variant: VariantName, rooms: number, roundSeed: number): SetUp {
  const random = Random.fromSeed(roundSeed);
  for (;;) {
    const setUp = drawSetUp(variant, rooms, random);
    const { steps, approaches } = difficultyOf(setUp);
    if (steps >= LEAST_STEPS && approaches >= 2) return setUp;
  }
}

export function drawLike(model: SetUp, random: Random): SetUp {
  const wanted = difficultyOf(model);
  let best = { setUp: model, gap: Infinity };
  for (let draws = 0; draws < MOST_DRAWS && best.gap > 0; draws++) {
    const setUp = drawSetUp(model.variant, model.rooms, random);
    const gap = gapBetween(wanted, difficultyOf(setUp));
    if (gap < best.gap) best = { setUp, gap };
  }
  return best.setUp;
}

function gapBetween(one: Difficulty, other: Difficulty): number {
  const gap = (measure: keyof Difficulty): number => Math.abs(one[measure] - other[measure]);
  return 10 * (gap('steps') + gap('approaches')) + gap('nearerRooms') + gap('hazardsNearStart');
}
