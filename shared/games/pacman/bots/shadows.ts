/**
 * The ghosts of the beam search, which take a shortest path to Pacman. Each real ghost is simulated twice, with
 * opposite tie-breaks. One decision moves thousands of them, so each is packed into one number.
 */
import { type Links, type Spot, UNREACHABLE } from '../distances.ts';
import type { Gaps, Ghost } from './survey.ts';

/** From the lowest bit: the ghost's cell, its previous cell, and whether the last of equal moves wins a tie. */
export type Shadow = number;

/** Enough for a maze of 128 by 128. */
const SPOT_BITS = 14;
const SPOT_MASK = (1 << SPOT_BITS) - 1;
const TAKES_LAST = 1 << (2 * SPOT_BITS);

export function shadowsOf({ spot, cameFrom }: Ghost): Shadow[] {
  const shadow = spot | (cameFrom << SPOT_BITS);
  return [shadow, shadow | TAKES_LAST];
}

export function spotUnder(shadow: Shadow): Spot {
  return shadow & SPOT_MASK;
}

export function chase(links: Links, shadow: Shadow, toAim: Gaps, turnsBack: boolean): Shadow {
  const spot = spotUnder(shadow);
  const cameFrom = (shadow >> SPOT_BITS) & SPOT_MASK;
  const takesLast = shadow & TAKES_LAST;
  let best = cameFrom;
  let least = UNREACHABLE + 1;
  for (const next of links[spot] ?? []) {
    if (next === cameFrom && !turnsBack) continue;
    const steps = toAim.at(next);
    if (steps < least || (steps === least && takesLast)) {
      best = next;
      least = steps;
    }
  }
  return best | (spot << SPOT_BITS) | takesLast;
}
