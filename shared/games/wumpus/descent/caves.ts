/** Draws the three caves of a descent. */
import { Random } from '../../../random.ts';
import { caveOf, stepsFrom } from '../cave.ts';
import { caveWithSteps, drawLike } from '../difficulty.ts';
import type { SetUp } from '../hunt.ts';
import type { Loot, RoomId } from '../view.ts';
import { DEPTHS, type Depth } from './depths.ts';

export function drawDescent(random: Random): SetUp {
  return stacked(DEPTHS.map((depth) => withLoot(drawCave(depth, random), depth, random)));
}

/** Every descent of one `roundSeed` is alike in difficulty, cave by cave, and has its loot as far from the start. */
export function drawRivalDescent(random: Random, roundSeed: number): SetUp {
  const shared = Random.fromSeed(roundSeed);
  return stacked(DEPTHS.map((depth) => withLoot(drawLike(drawCave(depth, shared), random), depth, random)));
}

function drawCave({ rooms, steps }: Depth, random: Random): SetUp {
  return caveWithSteps('descent', rooms, steps, random);
}

function stacked([first, ...below]: readonly SetUp[]): SetUp {
  return { ...(first as SetUp), below };
}

/** Steps are counted round the dangers. If no free room is at the right distance, the closest match is taken. */
function withLoot(setUp: SetUp, depth: Depth, random: Random): SetUp {
  const dangers = Object.values(setUp.placement).flat();
  const distances = stepsFrom(caveOf('descent', setUp.rooms), setUp.start, (room) => !dangers.includes(room));
  const free = random.shuffled([...distances.keys()].filter((room) => room !== setUp.start && !dangers.includes(room)));
  const loot = depth.loot.flatMap(({ kind, amount, steps }): Loot[] => {
    const gap = (room: RoomId): number => Math.abs((distances.get(room) ?? 0) - steps);
    const room = free.sort((one, other) => gap(one) - gap(other)).shift();
    return room === undefined ? [] : [{ room, kind, amount }];
  });
  return { ...setUp, loot };
}
