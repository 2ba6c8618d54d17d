/** How exactly the steps of a solution must be timed. */
import { type Level, type SolutionStep, TICKS_PER_SECOND } from '../../view.ts';
import { following, playOut, type Strategy, type TimedGift } from './play.ts';

/** Steps this soon after another often depend on where it was given. */
const FOLLOW_UP_TICKS = 5 * TICKS_PER_SECOND;

/**
 * For each step, in how many consecutive ticks it can be given to the same lemming with the level still won, counted up to
 * `enough`. It is a lower bound, since only a few ways of going on are tried.
 */
export function leewayOf(level: Level, solution: readonly SolutionStep[], enough: number): number[] {
  const { given } = playOut(level, following(solution));
  return given.map((_, place) => {
    const wins = (shift: number): boolean =>
      waysOn(solution, given, place, shift).some((strategy) => playOut(level, strategy).status === 'won');
    let ticks = 1;
    for (const way of [1, -1]) for (let shift = way; ticks < enough && wins(shift); shift += way) ticks++;
    return ticks;
  });
}

/**
 * Later steps keep their times, or move with the step: all of them, or those of its lemming. That holds for none of them,
 * for those that follow it closely, or to the end. The rest are taken in their cells.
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
  return [...new Set([place + 1, soon, given.length])].flatMap((timed) =>
    movers.slice(0, timed > place + 1 ? movers.length : 1).map((moves): Strategy => {
      const gifts = given.map((gift, index) =>
        index >= place && moves(gift) ? { ...gift, turn: gift.turn + shift } : gift,
      );
      const [opening, rest] = [onTime(gifts.slice(0, timed)), following(solution)];
      return (world) => (world.gifts.length < timed ? opening : rest)(world);
    }),
  );
}

function onTime(gifts: readonly TimedGift[]): Strategy {
  const inOrder = gifts.toSorted((one, other) => one.turn - other.turn);
  return (world) => {
    const gift = inOrder[world.gifts.length];
    return gift?.turn === world.turn ? gift : undefined;
  };
}
