/** Picks the rules that begin and play a hunt: those of one cave, or those of the descent. */
import type { SeatId } from '../../game.ts';
import type { Random } from '../../random.ts';
import { drawDescent } from './descent/caves.ts';
import { beginDescent, playDescentRound } from './descent/round.ts';
import { drawSetUp, type Hunt, type SetUp } from './hunt.ts';
import { beginHunt, type Choices, playRound } from './round.ts';
import type { VariantName } from './view.ts';

interface Engine {
  draw(variant: VariantName, rooms: number, random: Random): SetUp;
  begin(setUp: SetUp, seats: readonly SeatId[], random: Random, away?: readonly SeatId[]): Hunt;
  playRound(hunt: Hunt, choices: Choices): Hunt;
}

const ONE_CAVE: Engine = { draw: drawSetUp, begin: beginHunt, playRound };
const DESCENT: Engine = {
  draw: (_variant, _rooms, random) => drawDescent(random),
  begin: beginDescent,
  playRound: playDescentRound,
};

export function engineOf(variant: VariantName): Engine {
  return variant === 'descent' ? DESCENT : ONE_CAVE;
}

/** The set-up from which the same hunt can be begun again. */
export function firstSetUp(hunt: Hunt): SetUp {
  return hunt.descent?.first ?? hunt.setUp;
}
