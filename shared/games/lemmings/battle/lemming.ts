/** The one way in which a lemming of a battle differs from one of a rescue. */
import { stepLemming } from '../rescue/lemming.ts';
import { type TickContext, withJob } from '../rescue/moves.ts';
import type { BattleLemming, Lemming } from '../view.ts';

/** 15 s. A blocker on steel could otherwise shut a way for the whole match. */
export const BLOCK_TURNS = 50;

/** A blocker counts its turns, and walks on after the last. */
export function stepInBattle(before: Lemming, context: TickContext): BattleLemming {
  const lemming = stepLemming(before, context);
  const { job, count } = lemming;
  const tired =
    job !== 'blocking'
      ? lemming
      : count + 1 < BLOCK_TURNS
        ? { ...lemming, count: count + 1 }
        : withJob(lemming, 'walking');
  // Every move copies the fields that it does not change, so the colony is kept.
  return tired as BattleLemming;
}
