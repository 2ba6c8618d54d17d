/** Different caves of equal difficulty, for tables that race each other. */
import { Random } from '../../random.ts';
import { caveOf, stepsFrom, tunnelsOf } from './cave.ts';
import { drawSetUp, type SetUp } from './hunt.ts';
import { VARIANTS } from './variants.ts';
import type { RoomId, VariantName } from './view.ts';

/** A search that has found no exact match after this many moves takes the closest. */
const MOST_MOVES = 2000;
/** A search starts again after this many moves for each room of the cave. */
const MOVES_PER_ROOM = 6;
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

/** The cave that sets a round's difficulty. Its quarry can be sensed from two sides with no gamble on the way. */
export function modelCave(variant: VariantName, rooms: number, roundSeed: number): SetUp {
  const random = Random.fromSeed(roundSeed);
  return caveWithSteps(variant, rooms, LEAST_STEPS + random.below(1 + rooms / 20), random);
}

export function caveWithSteps(variant: VariantName, rooms: number, wanted: number, random: Random): SetUp {
  return search(variant, rooms, random, ({ steps, approaches }) => Math.abs(steps - wanted) + Number(approaches < 2));
}

export function drawLike(model: SetUp, random: Random): SetUp {
  const wanted = difficultyOf(model);
  return search(model.variant, model.rooms, random, (found) => {
    const gap = (measure: keyof Difficulty): number => Math.abs(found[measure] - wanted[measure]);
    return 10 * gap('steps') + 3 * gap('approaches') + gap('nearerRooms') + gap('hazardsNearStart');
  });
}

/** Moves the dangers of a random cave one at a time, and keeps each move that does not widen the gap. */
function search(variant: VariantName, rooms: number, random: Random, gapOf: (found: Difficulty) => number): SetUp {
  const measured = (setUp: SetUp): { setUp: SetUp; gap: number } => ({ setUp, gap: gapOf(difficultyOf(setUp)) });
  let current = measured(drawSetUp(variant, rooms, random));
  let best = current;
  for (let move = 1; move <= MOST_MOVES && best.gap > 0; move++) {
    const isRestart = move % (MOVES_PER_ROOM * rooms) === 0;
    const next = measured(isRestart ? drawSetUp(variant, rooms, random) : withOneMoved(current.setUp, random));
    if (isRestart || next.gap <= current.gap) current = next;
    if (current.gap < best.gap) best = current;
  }
  return best.setUp;
}

function withOneMoved(setUp: SetUp, random: Random): SetUp {
  const { variant, rooms, start, placement } = setUp;
  const kind = random.pick(VARIANTS[variant].kinds);
  const { room } = random.pick(caveOf(variant, rooms));
  if (room === start || Object.values(placement).some((taken) => taken.includes(room))) return setUp;
  const moved = placement[kind].with(random.below(placement[kind].length), room);
  return { ...setUp, placement: { ...placement, [kind]: moved } };
}
