/** What a demo or a best moment of a battle points the camera at. */
import { ticksSpared } from '../../../../shared/games/lemmings/prediction.ts';
import { type BattleView, type Cell, colonyOf, isGone } from '../../../../shared/games/lemmings/view.ts';
import type { Occupant } from '../../../kit/game-client.ts';
import { liveryOf } from './colonies.ts';

export interface Spotlight {
  readonly name: string;
  readonly colour: string;
  /** The cells that are ringed and kept in sight. */
  readonly cells: readonly Cell[];
}

/** The featured player's exits, which is where steals and leads happen. */
export function spotlightOn(view: BattleView, { seat, name }: Occupant): Spotlight | undefined {
  const colony = colonyOf(view, seat);
  const cells = view.bases[colony]?.exits;
  return cells && { name, colour: liveryOf(colony).colour, cells };
}

/** It moves to a lemming that the player saves just in time, and back for a steal. Otherwise it is `undefined`. */
export function spotlightAfter(before: BattleView, view: BattleView, featured: Occupant): Spotlight | undefined {
  const colony = colonyOf(view, featured.seat);
  const home = spotlightOn(view, featured);
  if (view.tallies[colony]?.stolen !== before.tallies[colony]?.stolen) return home;
  if (view.stocks[colony] === before.stocks[colony]) return undefined;
  const saved = view.lemmings.find((lemming, index) => {
    const was = before.lemmings[index];
    return lemming.by === featured.seat && was && !isGone(was) && ticksSpared(before, view, index) !== undefined;
  });
  return home && saved && { ...home, cells: [saved] };
}
