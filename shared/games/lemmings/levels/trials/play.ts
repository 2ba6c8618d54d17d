/** Plays a level with no room or clock, to measure it. */
import { Refusal } from '../../../../refusal.ts';
import { assignSkill, newWorld, statusOf, tickWorld, type World } from '../../rescue/world.ts';
import { isGone, type Level, type RescueStatus, type Skill, type SolutionStep, TICKS_PER_SECOND } from '../../view.ts';
import { takerOf } from '../level.ts';

export type Gift = { readonly lemming: number; readonly skill: Skill };
export type TimedGift = Gift & { readonly turn: number };

/** It is asked again in the same tick until it has no gift, or one is refused. */
export type Strategy = (world: World) => Gift | undefined;

export interface Trial {
  readonly status: RescueStatus;
  readonly world: World;
  readonly given: readonly TimedGift[];
}

/** `watch` sees the world after every tick. */
export function playOut(level: Level, strategy: Strategy, watch?: (world: World) => void): Trial {
  const given: TimedGift[] = [];
  let world = newWorld(level);
  while (statusOf(world, level) === 'going') {
    const gift = strategy(world);
    const next = gift && withGift(world, gift);
    if (next) given.push({ ...gift, turn: world.turn });
    world = next ?? tickWorld(world, level);
    if (!next) watch?.(world);
  }
  return { status: statusOf(world, level), world, given };
}

/** Undefined if the rules refuse it. */
export function withGift(world: World, { lemming, skill }: Gift): World | undefined {
  const [token] = world.tokens[skill];
  const next = token === undefined ? undefined : assignSkill(world, lemming, skill, token, 'player1');
  return next instanceof Refusal ? undefined : next;
}

/** Takes each step in turn, as soon as a lemming can. */
export function following(steps: readonly SolutionStep[]): Strategy {
  return ({ gifts, lemmings }) => {
    const step = steps[gifts.length];
    const lemming = step ? takerOf(lemmings, step) : -1;
    return step && lemming >= 0 ? { lemming, skill: step.skill } : undefined;
  };
}

/** How many more than the goal would get home, if a won level ran on to its time limit. */
export function spareLemmings(level: Level, won: World): number {
  const { lemmings, time, goal } = level.terms;
  let world = won;
  while (world.turn < time * TICKS_PER_SECOND && world.lemmings.filter(isGone).length < lemmings) {
    world = tickWorld(world, level);
  }
  return world.saved - goal;
}
