/** How exactly the steps of a solution must be timed. */
import { sameCell } from '../../ground.ts';
import { type Cell, type Level, type SolutionStep, TICKS_PER_SECOND } from '../../view.ts';
import { takerOf } from '../level.ts';
import { following, playOut, type Strategy, type TimedGift } from './play.ts';

/** Steps this soon after another often depend on where it was given. */
const FOLLOW_UP_TICKS = 5 * TICKS_PER_SECOND;

/** In ticks. */
export type Leeway = { readonly early: number; readonly late: number };

/**
 * For each step, how much earlier and later it can be given to the same lemming with the level still won, up to `most`
 * ticks. It is a lower bound, since only a few ways of going on are tried.
 */
export function leewayOf(level: Level, solution: readonly SolutionStep[], most: number): Leeway[] {
  const { given } = playOut(level, following(solution));
  return given.map((_, place) => {
    const wins = (shift: number): boolean =>
      waysOn(solution, given, place, shift).some((strategy) => playOut(level, strategy).status === 'won');
    const reach = (sign: number): number => {
      let ticks = 0;
      while (ticks < most && wins(sign * (ticks + 1))) ticks++;
      return ticks;
    };
    return { early: reach(-1), late: reach(1) };
  });
}

/**
 * Later steps keep their times, or move with the step: all of them, or those of its lemming. That holds for none of them,
 * for those that follow it closely, or to the end. The rest are taken in their cells, or beside them.
 */
function waysOn(
  solution: readonly SolutionStep[],
  given: readonly TimedGift[],
  place: number,
  shift: number,
): Strategy[] {
  const moved = given[place] as TimedGift;
  const movers: ((gift: TimedGift) => boolean)[] = [
    (gift) => gift === moved,
    ({ lemming }) => lemming === moved.lemming,
    () => true,
  ];
  const soon = given.filter(({ turn }) => turn <= moved.turn + FOLLOW_UP_TICKS).length;
  const way = (timed: number, moves: (gift: TimedGift) => boolean, across = 0): Strategy => {
    const gifts = given.map((gift, index) =>
      index >= place && moves(gift) ? { ...gift, turn: gift.turn + shift } : gift,
    );
    const opening = onTime(gifts.slice(0, timed));
    return (world) =>
      (world.gifts.length < timed ? opening : near(movedWith(solution, place, world.gifts), across))(world);
  };
  return [
    way(place + 1, () => true),
    ...[soon, given.length].flatMap((timed) => movers.map((moves) => way(timed, moves))),
    way(place + 1, () => true, 2 * Math.abs(shift)),
  ];
}

/** Takes each step in its row, up to `across` cells from its column. */
function near(steps: readonly SolutionStep[], across: number): Strategy {
  return ({ gifts, lemmings }) => {
    const step = steps[gifts.length];
    for (let offset = -across; step && offset <= across; offset++) {
      const lemming = takerOf(lemmings, { ...step, col: step.col + offset });
      if (lemming >= 0) return { lemming, skill: step.skill };
    }
    return undefined;
  };
}

/** A step in the same cell as the moved one, such as a blocker's bomb, moves with it. */
function movedWith(solution: readonly SolutionStep[], place: number, taken: readonly Cell[]): SolutionStep[] {
  const [from, { row, col }] = [solution[place] as Cell, taken[place] as Cell];
  return solution.map((step) => (sameCell(step, from) ? { ...step, row, col } : step));
}

function onTime(gifts: readonly TimedGift[]): Strategy {
  const inOrder = gifts.toSorted((one, other) => one.turn - other.turn);
  return (world) => {
    const gift = inOrder[world.gifts.length];
    return gift?.turn === world.turn ? gift : undefined;
  };
}
