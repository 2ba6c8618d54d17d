import { Random } from '../../../../random.ts';
import { type Level, SKILLS, type Skill, TICKS_PER_SECOND } from '../../view.ts';
import { type Strategy, withGift } from './play.ts';

/** The shortest time over which a run spreads its skills. */
const LEAST_TICKS = 10 * TICKS_PER_SECOND;
/** The shares of the stock that a run may mean to use. Using all of it is not always best. */
const SHARES = [1, 1, 0.75, 0.5];
const COSTS_A_LEMMING: readonly Skill[] = ['bomber', 'blocker'];

/**
 * Gives each skill at a random time to a random lemming that can take it, and waits if none can. Runs differ in pace, from
 * ten seconds to the whole time limit. It makes no more bombers and blockers than the goal leaves lemmings for.
 */
export function randomPlayer({ terms }: Level, seed: number): Strategy {
  const random = Random.fromSeed(seed);
  const span = LEAST_TICKS * ((terms.time * TICKS_PER_SECOND) / LEAST_TICKS) ** random.fraction();
  const share = random.pick(SHARES);
  const plan = SKILLS.flatMap((skill) =>
    Array.from({ length: terms.skills[skill] }, () => ({ skill, turn: span * random.fraction() })),
  )
    .filter(() => random.fraction() < share)
    .sort((one, other) => one.turn - other.turn);

  return (world) => {
    for (const [place, { skill, turn }] of plan.entries()) {
      if (turn > world.turn) break;
      const doomed = world.lemmings.map(({ job, fuse }) => job === 'blocking' || (fuse ?? 0) > 0);
      const hasSpare = terms.lemmings - world.lost - doomed.filter(Boolean).length > terms.goal;
      const lemming = random
        .shuffled([...world.lemmings.keys()])
        .filter((index) => hasSpare || doomed[index] || !COSTS_A_LEMMING.includes(skill))
        .find((index) => withGift(world, { lemming: index, skill }));
      if (lemming === undefined) continue;
      plan.splice(place, 1);
      return { lemming, skill };
    }
    return undefined;
  };
}
